#pragma once

#include <fmt/core.h>

#include <cmath>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "cascadia/engine/search.h"
#include "cascadia/game.h"
#include "cascadia/position.h"
#include "core/random.h"
#include "text/words.h"

// What Cascadia's measuring programs share.
namespace kibitzer::cascadia {

using Words = std::span<const std::string>;

/// Of independent values, such as one for each game.
class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }
  double count() const { return count_; }
  double mean() const { return sum_ / count_; }
  double variance() const { return (squares_ - sum_ * mean()) / (count_ - 1); }
  /// With its standard error.
  std::string text(int decimals = 2) const {
    return fmt::format("{:.{}f} ± {:.{}f}", mean(), decimals, std::sqrt(variance() / count_), decimals);
  }

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

inline uint64_t number(std::string_view word) {
  const std::optional<int64_t> value = text::toInteger(word);
  if (!value || *value < 0) throw std::invalid_argument(text::quote(word) + " is not a whole number");
  return *value;
}

/// The engine on one thread, as a word such as "20000" for a work, "100ms" for a time, or "100ms@FILE" with a model.
class Player {
 public:
  Player(const std::string& word, Goal goal)
      : name_(word),
        model_(Model::chosen(word.find('@') == std::string::npos ? std::nullopt
                                                                 : std::optional(word.substr(word.find('@') + 1)))) {
    const std::string limit = word.substr(0, word.find('@'));
    if (limit.ends_with("ms")) {
      effort_.seconds = static_cast<double>(number(limit.substr(0, limit.size() - 2))) / 1000;
    } else {
      effort_.work = number(limit);
    }
    effort_.goal = goal;
  }

  const std::string& name() const { return name_; }
  const Model& model() const { return *model_; }
  SearchResult think(const State& state, uint64_t seed) {
    effort_.seed = seed;
    return engine_.think(state, effort_);
  }

 private:
  std::string name_;
  std::shared_ptr<const Model> model_;
  Engine engine_{model_};
  Effort effort_;
};

/// What strength is measured by: the total of a solo game, and otherwise the base score.
inline Goal goalOf(const State& state) { return state.solo() ? Goal::Win : Goal::Base; }

/// `settings` are lines of a file, such as "players: 4".
inline CascadiaPosition dealtGame(Words settings, const Deal& deal) {
  std::string lines;
  for (const std::string& setting : settings) lines += setting + '\n';
  return CascadiaPosition::playable(*game().start(text::parseDocument(lines), deal));
}

/// Calls `run` with the words after the program's name, and reports its errors.
inline int runProgram(int count, char** words, void (*run)(Words)) {
  try {
    run(std::vector<std::string>(words + 1, words + count));
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 2;
  }
}

}  // namespace kibitzer::cascadia
