#pragma once

#include "dots/graph/bounds.h"
#include "dots/view/endgame.h"
#include "game/reason.h"

namespace kibitzer::dots {

/// What is known of a line, for its reason.
struct KnownLine {
  Line line;
  std::optional<Bounds> proved = {};    ///< of the mover's final margin
  std::optional<double> estimate = {};  ///< of the same, where the engine has an opinion
  std::vector<Line> continuation = {};  ///< to the end of the game, or empty

  bool exact() const { return proved && proved->exact(); }
  /// Nothing without a continuation.
  std::optional<Endgame> endgame(const Board& board) const;
};

/// Tells what the line's continuation comes to: the chains, who gets control and why, and what that brings.
void tellEndgame(const Board& board, const KnownLine& known, const Endgame& endgame, Reason& reason);

/// Tells what another line, which people know as `otherName`, has that this one lacks, or lacks that this one has.
void tellDifference(const Board& board, const KnownLine& own, const KnownLine& other, std::string_view otherName,
                    Reason& reason);

}  // namespace kibitzer::dots
