#include "dots/view/chains.h"

#include <bitset>

namespace kibitzer::dots {
namespace {

bool inChain(const Board& board, int box) {
  return board.grid().isBox(box) && (board.openSides(box) == 1 || board.openSides(box) == 2);
}

std::vector<int> linkedBoxes(const Board& board, int box) {
  std::vector<int> linked;
  for (const Line side : board.grid().sidesOf(box)) {
    for (const int other : board.grid().boxesBeside(side)) {
      if (other != box && board.isOpen(side) && inChain(board, other)) linked.push_back(other);
    }
  }
  return linked;
}

/// Whether the mover may choose between taking every box and leaving the last two, or four.
bool canBeDeclined(const Chain& chain) { return chain.openEnds > 0 && std::ssize(chain.boxes) >= 2 * chain.openEnds; }

}  // namespace

std::vector<Chain> findChains(const Board& board) {
  std::vector<Chain> chains;
  std::bitset<kMaxDots> seen;
  // Chains are walked from an end. What is left after that has no end.
  for (const bool loop : {false, true}) {
    for (int first = 0; first < board.grid().dots(); ++first) {
      if (seen[first] || !inChain(board, first) || (!loop && linkedBoxes(board, first).size() == 2)) continue;
      Chain& chain = chains.emplace_back();
      chain.loop = loop;
      for (int box = first; !seen[box];) {
        seen[box] = true;
        chain.boxes.push_back(box);
        chain.openEnds += board.openSides(box) == 1 ? 1 : 0;
        for (const int next : linkedBoxes(board, box)) box = seen[next] ? box : next;
      }
    }
  }
  return chains;
}

// The turns still to come are the lines left, less the boxes left, plus the double-crosses, plus one. Control takes the
// last turn, after a double-cross in each long chain and two in each loop, less one in the last of them.
std::optional<Control> findControl(const Board& board, const std::vector<Chain>& chains) {
  if (board.players() != 2) return std::nullopt;
  int unchained = board.boxesLeft();
  int turns = board.linesLeft() - unchained;
  bool anyLong = false;
  bool moverChooses = false;
  for (const Chain& chain : chains) {
    unchained -= static_cast<int>(chain.boxes.size());
    moverChooses |= canBeDeclined(chain);
    if (chain.openEnds == 2) ++turns;
    if (chain.openEnds > 0 || !chain.isLong()) continue;
    anyLong = true;
    turns += chain.loop ? 2 : 1;
  }
  if (!anyLong) return std::nullopt;
  return Control{moverChooses || turns % 2 == 1 ? board.turn() : 1 - board.turn(), unchained == 0};
}

}  // namespace kibitzer::dots
