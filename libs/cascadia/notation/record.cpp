#include "cascadia/notation/record.h"

#include <algorithm>
#include <cassert>

namespace kibitzer::cascadia {
namespace {

class RecordingChance final : public Chance {
 public:
  RecordingChance(Chance& source, std::vector<Record::Draw>& draws) : source_(source), draws_(draws) {}

  int pickTile(const Table& table) override {
    const int index = source_.pickTile(table);
    draws_.push_back({true, table.unseen[index]});
    return index;
  }
  Animal pickToken(const Table& table) override {
    const Animal animal = source_.pickToken(table);
    draws_.push_back({false, animal});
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
  Animal pickToken(const Table& /*table*/) override { return kAnimals[draws_[next_++].what]; }

  [[maybe_unused]] bool usedAll() const { return next_ == draws_.size(); }

 private:
  std::span<const Record::Draw> draws_;
  size_t next_ = 0;
};

/// Plays a move, and notes what leaves the game with it.
void advance(Scene& scene, const Move& move, Chance& chance) {
  const Table& table = scene.state.table;
  if (move.kind == Move::Kind::Pass) scene.discardedTiles.push_back(table.tiles[move.tileSlot]);
  if (move.endsTurn() && scene.state.solo() && scene.state.mover().turnsLeft() > 1) {
    scene.discardedTiles.push_back(table.tiles[Table::soloDiscard(move.tileSlot)]);
    ++scene.discardedTokens[table.tokens[Table::soloDiscard(move.tokenSlot)]];
  }
  scene.playersGiven |= move.endsTurn();  // the refill of the market shows whether the game is solo
  scene.state.play(move, chance);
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
  Step step{move,
            state.turn,
            state.table.tiles[move.tileSlot],
            state.table.tokens[move.tokenSlot],
            static_cast<int>(draws_.size()),
            0};
  RecordingChance recording(chance, draws_);
  advance(now_, move, recording);
  step.drawCount = static_cast<int>(draws_.size()) - step.firstDraw;
  steps_.push_back(step);
}

// A whole game replays in microseconds, which is cheaper than keeping a position for each move.
bool Record::undo() {
  if (steps_.empty()) return false;
  draws_.resize(steps_.back().firstDraw);
  steps_.pop_back();
  now_ = start_;
  ReplayedChance chance(draws_);
  for (const Step& step : steps_) advance(now_, step.move, chance);
  assert(chance.usedAll());
  return true;
}

}  // namespace kibitzer::cascadia
