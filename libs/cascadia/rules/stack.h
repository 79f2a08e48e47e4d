#pragma once

#include <array>
#include <cstdint>

#include "cascadia/rules/chance.h"

namespace kibitzer::cascadia {

/// The draws of DealtChance, made quicker for a caller that plays one game through. DealtChance ranks every unseen tile
/// at each draw. This stacks them once, and each thread keeps its last stack for as long as the draws come off it.
/// The tests hold every draw against DealtChance's.
class StackedChance final : public Chance {
 public:
  StackedChance(uint64_t dealSeed, int turn, int step);

  int pickTile(const UnseenTiles& unseen) override;
  Animal pickToken(const Bag& bag) override;

 private:
  uint64_t dealSeed_;
  uint64_t tokenSeed_;
  int drawn_ = 0;
  /// The first tokens that the move's first draw points at. Worked out early, they are ready when the move is read.
  std::array<uint8_t, 4> pointedAt_{};
};

}  // namespace kibitzer::cascadia
