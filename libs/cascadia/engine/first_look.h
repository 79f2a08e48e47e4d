#pragma once

#include <span>
#include <vector>

#include "cascadia/engine/evaluator.h"

namespace kibitzer::cascadia {

/// The moves of a turn as the evaluator values them.
struct FirstLook {
  /// The best drafts, best first, with the best of each pair among them. If no draft is legal, the passes.
  std::vector<ValuedDraft> shortlist;
  Replacements replacements;

  /// The evaluator must be set to the state's turn.
  static FirstLook at(const State& state, Evaluator& evaluator);
  /// Adds a legal draft to the shortlist, unless it is there. Any other move is there already.
  void include(const Move& move, Evaluator& evaluator);
};

/// Up to `most` of the legal drafts and passes that are not `known`, the highest scoring first. The evaluator must be
/// set to the state's turn.
std::vector<ValuedDraft> otherDrafts(const State& state, Evaluator& evaluator, std::span<const ValuedDraft> known,
                                     size_t most);

}  // namespace kibitzer::cascadia
