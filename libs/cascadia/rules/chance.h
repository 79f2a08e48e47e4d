#pragma once

#include <cstdint>

#include "cascadia/rules/table.h"
#include "core/random.h"

namespace kibitzer::cascadia {

/// Points at tokens of a full bag until it hits one that this bag still has. So every token is equally likely, and
/// bags that differ a little nearly always give the same animal for the same pointer.
inline Animal pointAtToken(Random pointer, const Bag& bag) {
  while (true) {
    const int token = pointer.below(kAnimalCount * kTokensPerAnimal);
    const Animal animal = kAnimals[token / kTokensPerAnimal];
    if (token % kTokensPerAnimal < bag[animal]) return animal;
  }
}

/// Where a real game's draws come from: a deal, or the record of a game being replayed.
class Chance {
 public:
  virtual ~Chance() = default;
  /// An index into `unseen`.
  virtual int pickTile(const UnseenTiles& unseen) = 0;
  /// An animal of which the bag has at least one.
  virtual Animal pickToken(const Bag& bag) = 0;
};

/// The random streams of a deal's seed.
enum class DealStream : uint8_t { TileOrder, TokenOrder };

/// The draws of a deal during one move. Games with one deal get the same tiles in the same order, and mostly the same
/// token at the same point of the game, however they were played.
class DealtChance final : public Chance {
 public:
  /// `turn` counts the turns that all players have finished, and `step` the clears and wipes so far in this one.
  DealtChance(uint64_t dealSeed, int turn, int step) : dealSeed_(dealSeed), turn_(turn), step_(step) {}

  int pickTile(const UnseenTiles& unseen) override;
  Animal pickToken(const Bag& bag) override;

 private:
  uint64_t dealSeed_;
  int turn_;
  int step_;
  int drawn_ = 0;
};

}  // namespace kibitzer::cascadia
