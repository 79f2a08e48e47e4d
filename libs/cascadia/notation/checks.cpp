#include "cascadia/notation/checks.h"

#include <fmt/core.h>

#include "cascadia/rules/wildlife.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

constexpr int kNatureTokensInBox = 25;

std::string nameOf(const Scene& scene, int seat) { return text::printable(scene.playerName(seat)); }

void checkCells(const Scene& scene, int seat, const TypedBoard& typed, Findings& findings) {
  for (const TypedCell& cell : typed.cells) {
    if (cell.laid.tile.animals == 0 && !cell.token) {
      findings.incomplete(fmt::format("{} does not say which animals it can hold: add them in brackets, as in f|m(BH)",
                                      describeCell(scene, seat, cell)),
                          cell.line, {"no_animals", seat, typed.names.cell(cell.name)});
    } else if (cell.token && cell.laid.tile.animals != 0 && !cell.laid.tile.holds(*cell.token)) {
      findings.impossible(fmt::format("{} cannot hold {}: check the token and the brackets",
                                      describeCell(scene, seat, cell), oneAnimal(*cell.token)),
                          cell.line, {"cannot_hold", seat, typed.names.cell(cell.name)});
    }
  }
}

void checkShape(const Scene& scene, int seat, const TypedBoard& typed, int line, Findings& findings) {
  const Seat& player = scene.state.seats[seat];
  const Board& board = player.board;
  Board::Cells largest = 0;
  forEachGroup(board, board.all(), [&](Board::Cells piece) {
    if (countBits(piece) > countBits(largest)) largest = piece;
  });
  if (largest != board.all()) {
    const TypedCell& cell = typed.cells[lowestBit(board.all() & ~largest)];
    findings.impossible(
        fmt::format("{} is cut off from the rest, and a board is in one piece: check the gaps and the '>' marks",
                    describeCell(scene, seat, cell)),
        cell.line, {"cut_off", seat, typed.names.cell(cell.name)});
  }
  const std::string has =
      fmt::format("{}'s board has {}", nameOf(scene, seat), text::counted(board.size(), "tile", "tiles"));
  if (board.size() < kStarterSize) {
    findings.impossible(has + ", and the starter alone is 3: add the rest", line, {"too_few_tiles", seat});
  } else if (player.turnsTaken() > kTurns) {
    findings.impossible(fmt::format("{}{}, too many for a game of {} turns, which ends with {} tiles", has,
                                    player.passes > 0 ? " after " + text::counted(player.passes, "pass", "passes") : "",
                                    kTurns, kTurns + kStarterSize - player.passes),
                        line, {"too_many_tiles", seat});
  } else if (countBits(board.occupied()) > board.size() - kStarterSize) {
    findings.suspicious(fmt::format("{} and {}, but each token comes with a tile beyond the starter's 3", has,
                                    text::counted(countBits(board.occupied()), "token", "tokens")),
                        line, {"too_many_tokens", seat});
  }
}

void checkNature(const Scene& scene, int seat, int line, Findings& findings) {
  const Seat& player = scene.state.seats[seat];
  int earned = 0;
  for (const int tile : EachBit(player.board.occupied())) earned += player.board.tile(tile).tile.keystone() ? 1 : 0;
  if (player.nature <= earned) return;
  const std::string message =
      fmt::format("{} has {}, but the keystones on the board have earned {}", nameOf(scene, seat),
                  text::counted(player.nature, "nature token", "nature tokens"), earned);
  if (player.nature > earned + kNatureTokensInBox) {
    findings.impossible(message, line, {"too_much_nature", seat});
  } else {
    findings.suspicious(message, line, {"too_much_nature", seat});
  }
}

void checkTurn(const Scene& scene, const Keys& keys, Findings& findings) {
  const State& state = scene.state;
  const int line = keys.lineOf("turn");
  const std::string mover = nameOf(scene, state.turn);
  if (!state.mover().known) {
    findings.incomplete(fmt::format("it is {}'s turn, but that board is left out: add it, or change 'turn'", mover),
                        line, {"no_board", state.turn});
    return;
  }
  if (state.mover().turnsLeft() == 0) {
    findings.incomplete(fmt::format("it is {}'s turn, but that board is finished: change 'turn'", mover), line,
                        {"board_finished", state.turn});
  }
  // Going round from the mover, those who have had one turn more come last.
  int before = state.turn;
  for (int step = 1; step < state.players; ++step) {
    const int seat = (state.turn + step) % state.players;
    if (!state.seats[seat].known) continue;
    const int turns = state.seats[seat].turnsTaken();
    const bool behind = turns < state.seats[before].turnsTaken();
    const bool orderKnown = line != 0 || scene.hasMarket;
    if (std::abs(turns - state.mover().turnsTaken()) > 1 || (behind && orderKnown)) {
      const int other = behind ? before : state.turn;
      findings.suspicious(
          fmt::format("the boards show {} for {} and {} for {}, which cannot be with {} to move: check 'turn', "
                      "and look for a missing tile",
                      text::counted(state.seats[other].turnsTaken(), "turn", "turns"), nameOf(scene, other), turns,
                      nameOf(scene, seat), mover),
          line, {"turn_order"});
      return;
    }
    before = seat;
  }
}

void checkMarket(const Scene& scene, int line, Findings& findings) {
  const Table& table = scene.state.table;
  if (!scene.hasMarket) {
    findings.incomplete("there is no market to play from: add a line like 'market: fm(BH)S p(F)H rw(SH)B f(E)F'", line,
                        {"no_market"});
    return;
  }
  for (int slot = 0; slot < kSlots; ++slot) {
    if (table.tiles[slot].animals != 0) continue;
    findings.incomplete(
        fmt::format("the tile in slot {} does not say which animals it can hold: add them in brackets, as "
                    "in fm(BH)S",
                    slot + 1),
        line, {.kind = "no_animals", .slot = slot});
  }
  if (table.fourOfAKind())
    findings.incomplete("four of a kind are replaced at once: draw four new tokens, and type those", line,
                        {"four_of_a_kind"});
}

void checkSupply(const State& state, int line, Findings& findings) {
  const int draws = drawsToCome(state);
  if (state.table.unseen.size() < draws) {
    findings.impossible(fmt::format("the rest of the game needs {} tiles, and only {} are unseen: check 'discarded'",
                                    draws, state.table.unseen.size()),
                        line, {"supply"});
  }
  // Only with more than 20 tokens in play is replacing four of a kind sure to end.
  const int needed = draws + kTokensPerAnimal + 1 - kSlots;
  if (bagSize(state.table.bag) < needed) {
    findings.impossible(
        fmt::format("a real game has at least {} tokens in the bag at this point, and this one has {}: check "
                    "the boards and 'discarded'",
                    needed, bagSize(state.table.bag)),
        line, {"supply"});
  }
}

}  // namespace

std::string describeCell(const Scene& scene, int seat, const TypedCell& cell) {
  return fmt::format("{} at {},{} on {}'s board", spellLaid(cell.laid), cell.name.row, cell.name.column,
                     nameOf(scene, seat));
}

void checkBoard(const Scene& scene, int seat, const TypedBoard& typed, const PlayerSection& section,
                Findings& findings) {
  if (scene.state.seats[seat].passes > 0 && scene.state.rules.set != RuleSet::Strict)
    findings.impossible(
        "only the strict rules have passes: add 'rules: strict' if you play by them, or else remove 'passes'",
        section.keys.lineOf("passes"));
  checkCells(scene, seat, typed, findings);
  checkShape(scene, seat, typed, section.line, findings);
  checkNature(scene, seat, section.keys.lineOf("nature"), findings);
}

void checkTable(const Scene& scene, const Keys& keys, Findings& findings) {
  for (const Animal animal : kAnimals) {
    const int left = scene.state.table.bag[animal];
    if (left >= 0) continue;
    findings.impossible(fmt::format("the file has {} {} tokens, and the game has only {}", kTokensPerAnimal - left,
                                    kAnimalNames[animal], kTokensPerAnimal),
                        keys.lineOf("market"), {"supply"});
  }
  if (scene.state.over()) return;
  checkTurn(scene, keys, findings);
  checkMarket(scene, keys.lineOf("market"), findings);
  if (findings.playable()) checkSupply(scene.state, keys.lineOf("discarded"), findings);
}

int drawsToCome(const State& state) {
  int turns = 0;
  for (int seat = 0; seat < state.players; ++seat) turns += state.seats[seat].turnsLeft();
  return std::max(0, turns - 1) * (state.solo() ? 2 : 1);
}

}  // namespace kibitzer::cascadia
