#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace kibitzer {

struct ScoreLine {
  std::string key;  ///< the JSON field, such as "bear" or "base"
  int points = 0;
  bool subtotal = false;  ///< a sum of the lines before it
  bool known = true;      ///< false if it counts as 0 because what it depends on is missing
};

/// One goal of a scenario.
struct GoalCheck {
  std::string goal;
  bool met = false;
};

struct PlayerScore {
  int seat = 0;  ///< from 0
  std::string name;
  std::vector<ScoreLine> lines;  ///< the parts of the total, in the order of the sheet; there may be none
  int total = 0;
  int tieBreak = 0;                   ///< of equal totals, the one with more of this wins
  std::optional<std::string> rating;  ///< of a solo game
  std::vector<GoalCheck> goals;
};

/// A reason why a sheet is not final: something that it depends on is missing, or cannot be right.
struct Doubt {
  std::string_view kind;  ///< as docs/reference/json.md lists them
  Message message;        ///< with what to do about it
  std::optional<int> seat = std::nullopt;
  std::optional<int> count = std::nullopt;  ///< the figure that the message gives
};

/// A disputed reading of the rules, other than the one in use, under which some total would differ.
struct OtherReading {
  std::string key;
  std::string value;
  std::vector<int> totals;  ///< one for each entry of the sheet's players
};

struct ScoreSheet {
  bool over = false;
  std::vector<PlayerScore> players;  ///< in seat order; a seat whose board was left out has no entry
  std::vector<int> winners;          ///< seats from 0; empty until the sheet is final
  std::vector<Warning> warnings;
  std::vector<Doubt> doubts = {};
  std::vector<OtherReading> otherReadings = {};

  bool isFinal() const { return over && doubts.empty(); }
};

}  // namespace kibitzer
