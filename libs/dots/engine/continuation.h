#pragma once

#include <optional>
#include <vector>

#include "dots/engine/estimates.h"

namespace kibitzer::dots {

/// Plays lines out to the end of a game for two, so that a reason can tell what they lead to. It is quick where the
/// solver still holds the proofs of their values.
class Continuations {
 public:
  /// Without `tools` it has no estimates, and so plays out only exact values. `book` may be null. The limit counts the
  /// work of all calls together, from zero.
  Continuations(Solver& solver, const Book* book, const SearchTools* tools, Limit limit);

  /// Play after `line` that ends with a margin within `proved`. Empty if none was found within the limit.
  std::vector<Line> within(const Board& board, Line line, Bounds proved);
  /// Play after `line` that ends with the winner whom an estimated margin names.
  std::vector<Line> fitting(const Board& board, Line line, double margin);

 private:
  /// Empty unless the mover's final margin is within `wanted`.
  std::vector<Line> playOut(Board board, Line line, Bounds proved, Bounds wanted, uint64_t seed);
  std::optional<Line> nextLine(const Board& board, Bounds proved, uint64_t seed);
  std::optional<Line> lineReaching(Analysis& analysis, int target);
  uint64_t spent() const { return overhead_ + solver_.examined() - examinedBefore_; }
  Limit atMost(uint64_t work) const;

  Solver& solver_;
  const Book* book_;
  const SearchTools* tools_;
  Limit limit_;
  uint64_t examinedBefore_;
  uint64_t overhead_ = 0;  ///< what is done outside the solver, counted in its positions
};

}  // namespace kibitzer::dots
