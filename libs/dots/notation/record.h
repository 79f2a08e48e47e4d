#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/error.h"
#include "dots/notation/midpoints.h"
#include "dots/notation/start.h"
#include "dots/rules/board.h"

namespace kibitzer::dots {

/// What a file holds: a starting position, and the legal lines played from it.
struct Record {
  Board start;
  std::vector<Line> moves;
  /// Set for a picture that does not settle whose turn it is, which can be scored but has no moves.
  std::optional<InputError> turnUnknown = std::nullopt;
  Start namedStart = Start::Empty;      ///< what the lines of `start` are called, unless a picture gave them
  Notation notation = Notation::Dots;   ///< in which people type and are shown its lines
  std::vector<std::string> names = {};  ///< none, or one for each player
};

}  // namespace kibitzer::dots
