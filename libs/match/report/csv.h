#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/spool.h"
#include "match/outcome.h"
#include "service/json.h"

namespace kibitzer::match {

/// A heading, and a row for each object of a JSON array with its plain fields. No text in it can pass for a formula.
std::string csvOf(const service::Json& objects);

/// CSV with a row for each game.
class GameRows {
 public:
  static constexpr std::string_view kStart = "game,deal,bot1,";

  /// `names` are those of the seats' bots, and `deal` counts from 0.
  void add(const Outcome& outcome, int64_t deal, std::span<const std::string> names);
  std::string text() const;

 private:
  size_t seats_ = 1;
  std::vector<std::string> facts_;  ///< a game of an earlier release has none
  Spool rows_;
};

}  // namespace kibitzer::match
