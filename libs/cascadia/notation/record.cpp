#include "cascadia/notation/record.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "cascadia/notation/checks.h"
#include "cascadia/notation/tiles.h"

namespace kibitzer::cascadia {
namespace {

class RecordingChance final : public Chance {
 public:
  RecordingChance(Chance& source, std::vector<Record::Draw>& draws) : source_(source), draws_(draws) {}

  int pickTile(const Table& table) override {
    const int index = source_.pickTile(table);
    draws_.push_back({true, table.unseen[index], {}});
    return index;
  }
  Tile faceOf(const Tile& picked) override { return draws_.back().face = source_.faceOf(picked); }
  Animal pickToken(const Table& table) override {
    const Animal animal = source_.pickToken(table);
    draws_.push_back({false, animal, {}});
    return animal;
  }

 private:
  Chance& source_;
  std::vector<Record::Draw>& draws_;
};

class ReplayedChance final : public Chance {
 public:
  explicit ReplayedChance(std::span<const Record::Draw> draws) : draws_(draws) {}

  int pickTile(const Table& table) override {
    return static_cast<int>(std::ranges::find(table.unseen, draws_[next_++].what) - table.unseen.begin());
  }
  Tile faceOf(const Tile& /*picked*/) override { return draws_[next_ - 1].face; }
  Animal pickToken(const Table& /*table*/) override { return kAnimals[draws_[next_++].what]; }

  [[maybe_unused]] bool usedAll() const { return next_ == draws_.size(); }

 private:
  std::span<const Record::Draw> draws_;
  size_t next_ = 0;
};

/// `seat` has just made the move.
void revealCards(Scene& scene, int seat, const Move& move) {
  if (move.spendsNature()) scene.notes[seat].secret.reset();
  scene.showCardsTo(scene.state.turn);
}

/// Plays a move, and notes what leaves the game with it.
void advance(Scene& scene, const Move& move, Chance& chance) {
  const Table& table = scene.state.table;
  if (move.kind == Move::Kind::Pass) scene.discardedTiles.push_back(table.tiles[move.tileSlot]);
  const bool refills = move.endsTurn() && move.kind != Move::Kind::Open;
  if (refills && scene.state.solo() && scene.state.mover().turnsLeft() > 1) {
    scene.discardedTiles.push_back(table.tiles[Table::soloDiscard(move.tileSlot)]);
    ++scene.discardedTokens[table.tokens[Table::soloDiscard(move.tokenSlot)]];
  }
  scene.playersGiven |= refills;  // the refill of the market shows whether the game is solo
  const int seat = scene.state.turn;
  scene.state.play(move, chance);
  revealCards(scene, seat, move);
}

/// Tiles that have left the market are out of the game.
void showTiles(Scene& scene, const Move& move, const Record::Market& seen) {
  Table& table = scene.state.table;
  std::vector<Tile> left(table.tiles.begin(), table.tiles.begin() + (move.kind == Move::Kind::Open ? 0 : table.slots));
  if (move.kind == Move::Kind::Draft) left.erase(left.begin() + move.tileSlot);
  for (const Tile tile : std::span(seen.tiles).first(table.slots)) {
    if (const auto stayed = std::ranges::find(left, tile); stayed != left.end()) {
      left.erase(stayed);
    } else if (!table.see(tile)) {
      throw InputError(Message("cascadia_move.tile_not_unseen", {{"tile", spellLoose(tile)}}));
    }
  }
  scene.discardedTiles.insert(scene.discardedTiles.end(), left.begin(), left.end());
}

/// A token is taken to have gone with its tile. Any other that has left the market was replaced, and is in the bag.
void showTokens(Scene& scene, const Move& move, const Record::Market& seen) {
  Table& table = scene.state.table;
  for (int slot = 0; slot < table.slots && move.kind != Move::Kind::Open; ++slot) {
    const bool taken = move.kind == Move::Kind::Draft && slot == move.tokenSlot;
    const bool gone = scene.state.solo() ? slot == Table::soloDiscard(move.tokenSlot)
                                         : slot != move.tileSlot && seen.tiles[slot] != table.tiles[slot];
    if (!taken && gone && move.endsTurn()) {
      ++scene.discardedTokens[table.tokens[slot]];
    } else if (!taken || !move.spot) {
      ++table.bag[table.tokens[slot]];
    }
  }
  for (const Animal animal : std::span(seen.tokens).first(table.slots)) {
    // Where that guess was wrong, a token comes back.
    int& source = table.bag[animal] > 0 ? table.bag[animal] : scene.discardedTokens[animal];
    if (source == 0) throw InputError(Message("cascadia_move.token_not_in_bag", {{"animal", oneAnimal(animal)}}));
    --source;
  }
}

void advance(Scene& scene, const Move& move, const Record::Market& seen) {
  State& state = scene.state;
  const int seat = state.turn;
  if (move.kind == Move::Kind::Own && !move.spot) ++state.table.bag[state.offerOf(move).token];
  state.playAtSeat(move);
  if (state.opening()) throw InputError(Message("cascadia_move.market_out_of_place"));
  revealCards(scene, seat, move);
  showTiles(scene, move, seen);
  showTokens(scene, move, seen);
  state.table.tiles = seen.tiles;
  state.table.tokens = seen.tokens;
  if (state.table.fourOfAKind()) throw InputError(Message("cascadia_move.four_of_a_kind_noted"));
  if (state.table.unseen.size() < drawsToCome(state) || bagSize(state.table.bag) < drawsToCome(state))
    throw InputError(Message("cascadia_move.too_much_seen"));
}

}  // namespace

int Record::replacements() const {
  const auto lastTurn =
      std::find_if(steps_.rbegin(), steps_.rend(), [](const Step& step) { return step.move.endsTurn(); });
  return static_cast<int>(lastTurn - steps_.rbegin());
}

void Record::play(const Move& move, Chance& chance) {
  const State& state = now_.state;
  if (steps_.empty()) {
    steps_.reserve(size_t{kTurns} * state.players);
    draws_.reserve(size_t{3} * kTurns * state.players);
  }
  Step step = stepOf(move);
  RecordingChance recording(chance, draws_);
  advance(now_, move, recording);
  step.drawCount = static_cast<int>(draws_.size()) - step.firstDraw;
  steps_.push_back(step);
  scaleCorridors();
}

void Record::play(const Move& move, const Market& seenNext) {
  Scene next = now_;
  advance(next, move, seenNext);
  steps_.push_back(stepOf(move));
  steps_.back().seenNext = seenNext;
  now_ = std::move(next);
  scaleCorridors();
}

/// A file has a rival's corridors as they are at its end. Before that, they are taken to have grown evenly from 1.
void Record::scaleCorridors() {
  if (turnsOfCorridors_ == 0) return;
  const double grown = std::min(1.0, (now_.state.turnsTaken() + 1.0) / turnsOfCorridors_);
  for (int seat = 0; seat < now_.state.players; ++seat) {
    const auto& atEnd = start_.state.seats[seat].corridors;
    if (!atEnd) continue;
    for (const Terrain terrain : kTerrains) {
      const int size = 1 + static_cast<int>(std::lround(grown * ((*atEnd)[terrain] - 1)));
      now_.notes[seat].quick->corridors[terrain] = (*now_.state.seats[seat].corridors)[terrain] = size;
    }
  }
}

void Record::hideSecretsFrom(std::optional<int> viewer) {
  for (int seat = 0; seat < now_.state.players && !now_.state.over(); ++seat) {
    if (const std::optional<Animal> secret = now_.notes[seat].secret; secret && seat != viewer)
      start_.trueCards[*secret] = now_.trueCards[*secret] = hiddenCard(*secret);
  }
  start_.showCardsTo(start_.state.turn);
  now_.showCardsTo(now_.state.turn);
}

Record::Step Record::stepOf(const Move& move) const {
  const State& state = now_.state;
  return {move, state.turn, state.offerOf(move), static_cast<int>(draws_.size()), 0};
}

// A whole game replays in microseconds, which is cheaper than keeping a position for each move.
bool Record::undo() {
  if (steps_.empty()) return false;
  if (turnsOfCorridors_ == 0) turnsOfCorridors_ = now_.state.turnsTaken();
  draws_.resize(steps_.back().firstDraw);
  steps_.pop_back();
  now_ = start_;
  ReplayedChance chance(draws_);
  for (const Step& step : steps_)
    step.seenNext ? advance(now_, step.move, *step.seenNext) : advance(now_, step.move, chance);
  assert(chance.usedAll());
  scaleCorridors();
  return true;
}

}  // namespace kibitzer::cascadia
