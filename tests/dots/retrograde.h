#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

#include "dots/rules/board.h"

namespace kibitzer::dots::plain {

/// The plain twin of the solver: the final margin of every open line, in the order of Board::openLines, from the value
/// of every subset of the open lines. It knows nothing of chains.
inline std::vector<int> retrograde(const dots::Board& board) {
  const LineList lines = board.openLines();
  std::vector<std::vector<uint32_t>> boxesBeside(lines.size());  // each box as the mask of its open sides
  for (int line = 0; line < lines.size(); ++line) {
    for (const int box : board.grid().boxesBeside(lines[line])) {
      if (box == Grid::kOutside) continue;
      uint32_t& sides = boxesBeside[line].emplace_back(0);
      for (int other = 0; other < lines.size(); ++other) {
        if (std::ranges::count(board.grid().sidesOf(box), lines[other]) > 0) sides |= 1U << other;
      }
    }
  }
  std::vector<int> values(size_t{1} << lines.size());
  const auto valueOf = [&](uint32_t open, int line) {
    int closed = 0;
    for (const uint32_t sides : boxesBeside[line]) closed += (sides & open) == 1U << line ? 1 : 0;
    const int rest = values[open ^ 1U << line];
    return closed > 0 ? closed + rest : -rest;
  };
  for (uint32_t open = 1; open < values.size(); ++open) {
    values[open] = -kMaxBoxes;
    for (const int line : EachBit(open)) values[open] = std::max(values[open], valueOf(open, line));
  }
  std::vector<int> margins;
  for (int line = 0; line < lines.size(); ++line) {
    margins.push_back(board.margin(board.turn()) + valueOf(values.size() - 1, line));
  }
  return margins;
}

/// Whether the mover wins nimstring, the game without the score: a box earns another move, and whoever cannot move
/// loses.
inline bool winsNimstring(const dots::Board& board, std::map<std::vector<int>, bool>& known) {
  std::vector<int> key;
  for (const Line line : board.openLines()) key.push_back(line.id());
  if (const auto found = known.find(key); found != known.end()) return found->second;
  const bool wins = std::ranges::any_of(board.openLines(), [&](Line line) {
    dots::Board after = board;
    const bool again = after.play(line) > 0;
    return winsNimstring(after, known) == again;
  });
  return known[key] = wins;
}

}  // namespace kibitzer::dots::plain
