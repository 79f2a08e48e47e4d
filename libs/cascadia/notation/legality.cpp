#include "cascadia/notation/legality.h"

#include <algorithm>

#include "cascadia/notation/tiles.h"
#include "cascadia/rules/legal.h"
#include "core/error.h"

namespace kibitzer::cascadia {
namespace {

void requireNature(const State& state, const Message& action) {
  if (state.mover().nature == 0) throw InputError(Message("cascadia_move.no_nature", {{"action", action}}));
}

void requireMatch(const Move& move, const State& state, CellNames names) {
  const LaidTile laid{state.table.tiles[move.tileSlot], move.rotation};
  const Rim rim = rimOf(state.mover().board);
  const unsigned rotations =
      Placements(state.rules.set, rim, laid.tile).at(*std::ranges::find(rim, move.cell, &Site::cell));
  if ((rotations >> move.rotation & 1) != 0) return;
  throw InputError(Message(
      "cascadia_move.no_matching_edge",
      {{"tile", spellTerrains(laid)},
       {"cell", names.spell(move.cell)},
       {"fix", rotations == 0
                   ? Message("cascadia_move.try_another_cell")
                   : Message("cascadia_move.try_turning",
                             {{"tile", spellTerrains({laid.tile, static_cast<uint8_t>(lowestBit(rotations))})}})}}));
}

void requireTilePlace(const Move& move, const State& state, CellNames names) {
  const Board& board = state.mover().board;
  if (board.find(move.cell) != Board::kNone)
    throw InputError(Message("cascadia_move.cell_taken", {{"cell", names.spell(move.cell)}}));
  if (board.around(move.cell) == 0)
    throw InputError(Message("cascadia_move.cell_apart", {{"cell", names.spell(move.cell)}}));
  if (state.rules.set != RuleSet::Official) requireMatch(move, state, names);
}

void requireTokenPlace(const Move& move, const State& state, CellNames names) {
  if (!move.spot) {
    if (state.rules.set == RuleSet::Strict) throw InputError(Message("cascadia_move.token_required"));
    return;
  }
  const Board& board = state.mover().board;
  LaidTile under{state.table.tiles[move.tileSlot], move.rotation};
  if (*move.spot != move.cell) {
    const int tile = board.find(*move.spot);
    if (tile == Board::kNone)
      throw InputError(Message("cascadia_move.no_tile_for_token", {{"cell", names.spell(*move.spot)}}));
    if ((board.occupied() >> tile & 1) != 0)
      throw InputError(Message("cascadia_move.tile_occupied",
                               {{"cell", names.spell(*move.spot)}, {"animal", oneAnimal(*board.token(tile))}}));
    under = board.tile(tile);
  }
  const Animal token = state.table.tokens[move.tokenSlot];
  if (!under.tile.holds(token) && under.tile.animals != 0)  // a move that is only scored need not name the animals
    throw InputError(
        Message("cascadia_move.cannot_hold",
                {{"tile", spellLaid(under)}, {"cell", names.spell(*move.spot)}, {"animal", oneAnimal(token)}}));
}

}  // namespace

void requireLegal(const Move& move, const State& state, CellNames names) {
  switch (move.kind) {
    case Move::Kind::Draft:
      if (move.split()) requireNature(state, Message("cascadia_move.split"));
      requireTilePlace(move, state, names);
      requireTokenPlace(move, state, names);
      return;
    case Move::Kind::Clear:
      if (state.table.threeOfAKind() == 0) throw InputError(Message("cascadia_move.nothing_to_clear"));
      if (state.cleared) throw InputError(Message("cascadia_move.cleared_already"));
      return;
    case Move::Kind::Wipe:
      requireNature(state, Message::verbatim("'wipe'"));
      return;
    case Move::Kind::Pass:
      if (state.rules.set != RuleSet::Strict) throw InputError(Message("cascadia_move.pass_not_strict"));
      if (canDraft(state)) throw InputError(Message("cascadia_move.pass_not_forced"));
      return;
  }
}

}  // namespace kibitzer::cascadia
