#include "cascadia/view/earners.h"

namespace kibitzer::cascadia {

Board::Cells scoringTokens(const Board& board, const Rules& rules, Animal animal) {
  const Card& card = *rules.cards[animal];
  const Scoring<Board> scoring{board, board.tokens(), card.points, animal, rules.readings};
  return card.scorer(scoring) == 0 ? 0 : card.earners(card.scorer, scoring);
}

Board::Cells largestCorridor(const Board& board, Terrain terrain) {
  for (int tile = 0; tile < board.size(); ++tile) {
    if (!board.tile(tile).tile.shows(terrain)) continue;
    const Board::Cells corridor = board.corridor(tile, terrain);
    if (countBits(corridor) == board.largestCorridors()[terrain]) return corridor;
  }
  return 0;
}

Board::Cells filledKeystones(const Board& board) {
  Board::Cells keystones = 0;
  for (const int tile : EachBit(board.occupied())) keystones |= Board::Cells{board.tile(tile).tile.keystone()} << tile;
  return keystones;
}

}  // namespace kibitzer::cascadia
