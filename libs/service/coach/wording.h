#pragma once

#include <array>
#include <string>
#include <vector>

#include "service/coach/review.h"

// The words of a review, which the terminal and the report share.
namespace kibitzer::service::wording {

inline constexpr std::array kBreakdownHeadings{"review.expected", "review.luck", "review.decisions", "review.score"};

Message title(const Game& game);
/// Who won, or that the game is not over.
Message result(const GameFile& file, Language language);
Message graphTitle(const Position& game, const ReviewedGame& reviewed, Language language);

Message gradeName(Grade grade);
/// "2", "~1.4", or nothing for no loss.
std::string loss(const Judgement& move);
/// "85%", or "-" for a player none of whose moves was judged.
std::string accuracy(const PlayerSummary& player);
/// "Move 12, Ana: blunder, loss 4", and whether it changed the result.
Message turningPoint(const Position& game, const ReviewedGame& reviewed, int ply, Language language);
/// A figure for each of kBreakdownHeadings, rounded so that the first three still add up to the last.
std::vector<std::string> breakdown(const ScoreBreakdown& breakdown);
/// The headings, and then each line of the sheet: strong play's points, and each player's with the difference.
std::vector<std::vector<std::string>> besideStrongPlay(const GameFile& file, const ReviewedGame& reviewed,
                                                       Language language);
/// What the boards are compared with, and what is in doubt about them.
std::vector<Message> strongPlayNotes(const GameFile& file);
/// The command that plays on from just before a move.
std::string retryCommand(std::string_view path, int ply);

}  // namespace kibitzer::service::wording
