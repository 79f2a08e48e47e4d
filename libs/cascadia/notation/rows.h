#pragma once

#include <string_view>
#include <vector>

#include "cascadia/notation/cells.h"
#include "cascadia/notation/findings.h"
#include "cascadia/notation/sections.h"
#include "cascadia/notation/tiles.h"

namespace kibitzer::cascadia {

/// The most rows, and the most columns, that a picture's tiles may span.
constexpr int kMaxPictureSide = 200;
/// How far from 0 an origin, or the label of a drawn row or column, may be.
constexpr int kMaxCellNumber = 9999;

struct TypedCell : TypedTile {
  CellName name;
  int line = 0;
};

struct TypedBoard {
  CellNames names;
  std::vector<TypedCell> cells;

  /// Throws InputError past a limit.
  void add(const TypedCell& cell);
};

/// A row or a column, if the word is one within the limit.
std::optional<int> cellNumberOf(std::string_view word);

/// Whether most of a line's words are tiles, leaving its gaps aside.
bool hasTiles(std::string_view text);
/// Whether a line is a picture's row, perhaps with a slip in it, and not a title.
bool looksLikeRow(std::string_view text);

/// Whether some word of a line can only be a tile, by its seam or its brackets.
bool mentionsTile(std::string_view text);
/// Whether a line has nothing but tokens' letters and gaps.
bool looksLikeTokens(std::string_view text);

/// Reads a player's picture, typed as rows of tiles or drawn as hexes.
TypedBoard readBoard(const PlayerSection& player, Findings& findings);
/// Reads typed rows whose words, but for the gaps, are those that `readWord` takes.
TypedBoard readRows(const PlayerSection& player, TypedTile (*readWord)(std::string_view word, int line));

}  // namespace kibitzer::cascadia
