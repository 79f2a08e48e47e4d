#pragma once

#include <compare>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "match/outcome.h"
#include "match/plan.h"

namespace kibitzer::match {

/// Who takes part, and how much they play. It may change between the runs of a saved tournament.
struct Roster {
  std::vector<std::string> names;
  std::vector<std::string> versions;
  int deals = 0;  ///< for each pair, who play each from both seats
  std::optional<int> swissRounds;

  int size() const { return static_cast<int>(names.size()); }
  bool operator==(const Roster&) const = default;
};

struct Withdrawal {
  std::string cause;
  std::string errors;
};

/// A tournament as far as it has been played. Entrants are known by their places in the roster.
struct Tournament {
  struct Key {
    int first = 0;  ///< the entrant in the first seat
    int second = 0;
    int deal = 0;

    Key swapped() const { return {second, first, deal}; }
    auto operator<=>(const Key&) const = default;
  };

  struct Played {
    Outcome outcome;  ///< its fingerprint is of the moves alone
    std::filesystem::path file = {};
    std::string text = {};  ///< where there is no file, and a report is to show the game
  };

  Plan plan;  ///< without bots or a number of games
  Roster roster;
  std::map<Key, Played> games = {};
  std::map<int, Withdrawal> unstarted = {};  ///< the entrants whose programs gave no move when they were tried
  Shard shard = {};
  bool complete = false;
};

}  // namespace kibitzer::match
