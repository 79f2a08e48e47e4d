#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/coach.h"
#include "service/bots.h"
#include "service/game_file.h"
#include "service/json.h"

namespace kibitzer::service {

/// What `advise` is asked, apart from the position.
struct Question {
  static constexpr int kDefaultMoves = 5;

  BotSpec bot;
  uint64_t seed = 0;
  int moves = kDefaultMoves;
  Language language = kEnglish;

  /// From `bot`, `all`, `top`, `seed`, `language` and the names of Thinking. What they leave unsaid comes from
  /// `defaults`.
  static Question read(const Options& options, const Options& defaults = Options(Options::Spelling::Flag));
  Effort effort() const;
};

struct TimedAdvice {
  Advice advice;
  double seconds = 0;
  std::vector<Reason> reasons = {};  ///< the coach's, one for each move; none until it is asked
};

/// At most `effort.moves` moves, and none if the game is over.
TimedAdvice advise(const GameFile& file, Bot& bot, const Effort& effort);

/// Puts the coach's reasons in place of the bot's own words.
TimedAdvice explained(const Position& position, TimedAdvice timed, Language language);

/// As in JSON: "exact", "at_least" and so on.
std::string_view kindName(ValueKind kind);
Json toJson(const RatedMove& move);
/// Sets `reason`, `idea` and `places`.
void addReason(const Reason& reason, Json& json);
Json adviceJson(const GameFile& file, const Question& question, const TimedAdvice& timed);
/// The same as text, for callers that would rather not compile the JSON library.
std::string adviceLine(const GameFile& file, const Question& question, const TimedAdvice& timed);

}  // namespace kibitzer::service
