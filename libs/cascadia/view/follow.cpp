#include "cascadia/view/follow.h"

#include "cascadia/notation/record.h"

namespace kibitzer::cascadia {
namespace {

/// Draws that never make four of a kind, which would replace tokens that stay on the real table.
class StandIns final : public Chance {
 public:
  explicit StandIns(const Table& table) {
    while (table.slotsWith(kAnimals[next_]) != 0) ++next_;
  }

  int pickTile(const UnseenTiles& /*unseen*/) override { return 0; }
  Animal pickToken(const Bag& /*bag*/) override { return kAnimals[next_++ % kAnimalCount]; }

 private:
  int next_ = 0;
};

}  // namespace

Followed follow(const Scene& scene, const Move& legalMove) {
  constexpr unsigned kNearestTwoSlots = 3;
  const Table& table = scene.state.table;
  Record record(scene);
  StandIns standIns(table);
  record.play(legalMove, standIns);
  if (!legalMove.endsTurn()) return {record.now(), 0, replacedSlots(legalMove, table)};
  if (scene.state.solo()) return {record.now(), kNearestTwoSlots, kNearestTwoSlots};
  return {record.now(), 1U << legalMove.tileSlot, 1U << legalMove.tokenSlot};
}

}  // namespace kibitzer::cascadia
