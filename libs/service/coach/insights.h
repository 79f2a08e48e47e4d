#pragma once

#include <span>

#include "service/coach/review.h"
#include "service/protocol/answers.h"

// One player over many games.
namespace kibitzer::service {

protocol::Performance performanceOf(const ReviewedGame& reviewed, const PlayerSummary& player, std::string title);

/// The games are in the order played.
protocol::Insights insightsOf(const Game& game, std::span<const protocol::Performance> games, Language language);

/// A whole HTML page, which loads nothing. `practise` is the command that makes puzzles of the mistakes, or empty.
std::string insightsReport(std::span<const protocol::Insights> ofEachGame, std::string_view player,
                           std::string_view practise, Language language);

// The words that the terminal and the report share.
namespace wording {

using Row = std::vector<std::string>;

Message insightsTitle(const protocol::Insights& insights, std::string_view player);
/// The accuracy and the rating, and luck against skill.
std::vector<Message> insightsSummary(const protocol::Insights& insights);
/// The headings, and then a row for each game.
std::vector<Row> insightsTable(const protocol::Insights& insights, Language language);
/// "Loops: 3 mistakes, which lost 14".
Message kindHeading(const protocol::MistakeKind& kind);
/// Where the dearest mistakes of a kind were made.
Message kindExamples(const protocol::Insights& insights, const protocol::MistakeKind& kind);
std::string lessonCommand(const protocol::Insights& insights, const protocol::MistakeKind& kind);

}  // namespace wording
}  // namespace kibitzer::service
