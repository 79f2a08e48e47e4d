#pragma once

#include <map>
#include <span>
#include <vector>

#include "dots/solver/book.h"
#include "dots/solver/solver.h"

namespace kibitzer::dots {

/// What is proved about the lines of one two-player position. Values are the mover's final margin.
class Analysis {
 public:
  enum class Scope { SensibleLines, AllLines };

  /// A line, and what follows once all that is then capturable is taken.
  struct Option {
    Line line;
    bool sensible;  ///< whether it is among sensibleLines()
    bool keepsTurn;
    int marginSoFar;  ///< the margin right after the line
    Capturable capturable;
    int rest;  ///< an index, for restOf()
  };
  /// The graph that an option leaves. Options that leave the same graph share one.
  struct Rest {
    Graph graph;
    Bounds value;
  };

  /// `book` may be null.
  Analysis(const Board& board, Scope scope, Solver& solver, const Book* book);

  const Board& board() const { return board_; }
  /// The sensible ones come first.
  const std::vector<Option>& options() const { return options_; }
  std::span<const Option> sensibleOptions() const { return std::span(options_).first(sensibleCount_); }
  const Rest& restOf(const Option& option) const { return rests_[option.rest]; }
  /// The position's own graph, once all that is capturable is taken.
  const Graph& graph() const { return restOf(position_).graph; }

  Bounds bounds(const Option& option) const;
  /// The solver's guess.
  float estimate(const Option& option) const;
  /// The line with the highest lower bound.
  const Option& bestProved() const;
  /// The bounds of the position.
  Bounds value() const;
  /// Whether bestProved() is proved to be best, and its value exact.
  bool solved() const { return bounds(bestProved()).low == value().high; }

  /// The values of the option's rest with which whoever takes its capturable boxes is held down. If that is the
  /// opponent, the line then reaches the target. If the line keeps the turn it is the mover, and the line then misses
  /// it.
  Bounds restValuesAgainstTaker(const Option& option, int target) const;

  /// From now on, lines are tried in this order and not as the solver would, and the value is sought near `margin`.
  void prefer(std::vector<Line> order, float margin) {
    order_ = std::move(order);
    likelyMargin_ = margin;
  }

  // Each of these gives up at the limit, and then returns nothing, or false where it returns a plain bool.
  std::optional<bool> reaches(const Option& option, int target, const Limit& limit);
  std::optional<bool> anyReaches(int target, const Limit& limit);
  /// Proves a line that wins, or that none does; and then the same for a tie.
  bool solveResult(const Limit& limit);
  bool solve(const Limit& limit);
  bool solveLine(const Option& option, const Limit& limit);

 private:
  int addRest(const Board& afterCaptures);
  void addOption(Line line, bool sensible);
  /// What its own rest says of an option, whatever is known of the position.
  Bounds ownBounds(const Option& option) const;
  std::vector<const Option*> inOrderFor(int target);

  Board board_;
  Solver& solver_;
  const Book* book_;
  std::vector<Option> options_;
  std::vector<Rest> rests_;
  std::map<std::vector<uint16_t>, int> restsByKey_;
  size_t sensibleCount_ = 0;
  Option position_;  ///< the position itself, as a line that keeps the turn
  std::vector<Line> order_;
  std::optional<float> likelyMargin_;
};

}  // namespace kibitzer::dots
