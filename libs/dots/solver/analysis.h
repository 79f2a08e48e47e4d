#pragma once

#include <map>
#include <vector>

#include "dots/solver/book.h"
#include "dots/solver/solver.h"

namespace kibitzer::dots {

/// What is proved about the lines of one two-player position that fits the solver. Values are the mover's final margin.
class Analysis {
 public:
  enum class Scope { SensibleLines, AllLines };

  /// A line, and what follows once everything then on offer is taken.
  struct Option {
    Line line;
    bool sensible;
    bool keepsTurn;
    int marginSoFar;  ///< the margin right after the line
    Capturable capturable;
    int rest;  ///< its index in rests()
  };
  struct Rest {
    Graph graph;
    Bounds value;
  };

  /// `book` may be null.
  Analysis(const Board& board, Scope scope, Solver& solver, const Book* book);

  const Board& board() const { return board_; }
  /// The sensible ones come first.
  const std::vector<Option>& options() const { return options_; }
  /// The first is the position's own.
  const std::vector<Rest>& rests() const { return rests_; }

  Bounds bounds(const Option& option) const;
  /// The model's guess.
  float estimate(const Option& option) const;
  /// The line with the highest proved value.
  const Option& bestProved() const;
  /// Of the position.
  Bounds value() const;
  /// Whether surest() is proved to be best, and its value exact.
  bool solved() const { return bounds(bestProved()).low == value().high; }

  /// For a line that keeps the turn, the values of its rest with which it misses the target; for any other, reaches it.
  Bounds holding(const Option& option, int target) const;

  /// From now on, lines are tried in falling order of these numbers, one for each option, and not as the model says.
  void prefer(std::vector<float> preferences) { preferences_ = std::move(preferences); }

  // Each of these gives up at the limit, and then returns nothing, or false where it returns a plain bool.
  std::optional<bool> reaches(const Option& option, int target, const Limit& limit);
  std::optional<bool> anyReaches(int target, const Limit& limit);
  bool solve(const Limit& limit);
  bool solveLine(const Option& option, const Limit& limit);

 private:
  int restOf(const Board& settled);
  void addOption(Line line, bool sensible);
  Bounds ownBounds(const Option& option) const;
  std::vector<const Option*> inOrderFor(int target);

  Board board_;
  Solver& solver_;
  const Book* book_;
  std::vector<Option> options_;
  std::vector<Rest> rests_;
  std::map<std::vector<uint16_t>, int> restsByKey_;
  size_t sensibleCount_ = 0;
  Option standing_;  ///< the position itself, as a line that keeps the turn
  std::vector<float> preferences_;
};

}  // namespace kibitzer::dots
