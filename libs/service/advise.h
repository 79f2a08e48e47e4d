#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/coach.h"
#include "service/bots.h"
#include "service/game_file.h"
#include "service/protocol/answers.h"

namespace kibitzer::service {

/// What `advise` is asked, apart from the position.
struct Question {
  static constexpr int kDefaultMoves = 5;

  BotSpec bot;
  uint64_t seed = 0;
  int moves = kDefaultMoves;
  Language language = kEnglish;

  /// What the options leave unsaid comes from `defaults`.
  static Question of(const protocol::RequestOptions& options, const protocol::RequestOptions& defaults = {});
  /// From flags with the names of a request's options, and `top`.
  static Question read(const Options& flags);
  /// Has no effect if all moves are asked for.
  void listAtMost(std::optional<protocol::MoveCount> top);
  Effort effort() const;
};

/// The flags that have the names of a request's options. Throws InputError for a wrong one.
protocol::RequestOptions readRequestOptions(const Options& flags);

struct TimedAdvice {
  Advice advice;
  double seconds = 0;
  Reasons reasons = {};  ///< the coach's; none until it is asked
};

constexpr int kMostAskedMoves = 16;

/// Typed moves as the game spells them, for Effort::asked. Throws InputError for one that is not legal.
std::vector<std::string> askedMoves(const GameFile& file, const std::vector<std::string>& typed);

/// At most `effort.moves` moves, and none if the game is over.
TimedAdvice advise(const GameFile& file, Bot& bot, const Effort& effort);

/// Puts the coach's reasons in place of the bot's own words.
TimedAdvice explained(const Position& position, TimedAdvice timed, const Effort& effort, Language language);

/// "exact", "at_least" and so on.
protocol::ValueKind kindName(ValueKind kind);
/// Each with its line in front.
std::vector<std::string> warningTexts(const std::vector<Warning>& warnings, Language language);
protocol::Grounds groundsAnswer(const Reason& reason);
protocol::RatedMove ratedMoveAnswer(const RatedMove& move);
protocol::Advice adviceAnswer(const GameFile& file, const Question& question, const TimedAdvice& timed);

}  // namespace kibitzer::service
