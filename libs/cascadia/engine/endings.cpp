#include "cascadia/engine/endings.h"

#include <algorithm>

#include "cascadia/rules/gains.h"
#include "cascadia/rules/scoring.h"

namespace kibitzer::cascadia {
namespace {

bool atLeastAsGood(const Ending& a, const Ending& b) {
  bool good = std::pair(a.base, a.nature) >= std::pair(b.base, b.nature);
  for (const Terrain terrain : kTerrains) good &= a.corridors[terrain] >= b.corridors[terrain];
  return good;
}

}  // namespace

Ending Ending::of(const Rules& rules, const Seat& seat) {
  const Score score = scoreSeat(rules, seat);
  return {score.base(), score.nature, score.corridors};
}

Endings::Endings(const Rules& rules, const Seat& seat)
    : rules_(rules), board_(seat.board), rim_(rimOf(seat.board)), now_(Ending::of(rules, seat)) {
  TokenGains gains(rules, board_);
  for (const Animal animal : kAnimals) {
    for (const int tile : EachBit(board_.freeFor(animal))) onTile_[animal][tile] = gains.gain(animal, {board_, tile});
    for (int site = 0; site < rim_.size(); ++site) onSite_[animal][site] = gains.gain(animal, {board_, rim_[site]});
  }
}

Ending Endings::after(LaidTile laid, int site, Animal animal, int spot) const {
  Ending ending = now_;
  for (const Terrain terrain : {laid.tile.first, laid.tile.second}) {
    const int gain = std::max(0, rim_[site].corridorSize(terrain, laid.edgesOf(terrain)) - ending.corridors[terrain]);
    ending.corridors[terrain] += gain;
    ending.base += gain;
  }
  if (spot == Board::kNone) return ending;
  const bool onNewTile = spot == board_.size();
  ending.base += onNewTile ? onSite_[animal][site] : onTile_[animal][spot];
  return (onNewTile ? laid : board_.tile(spot)).tile.keystone() ? ending.afterSpending(-1) : ending;
}

const std::vector<Ending>& Endings::best(Tile tile, Animal animal) {
  const auto [entry, isNew] = best_.try_emplace({tile.first, tile.second, tile.animals, animal});
  std::vector<Ending>& found = entry->second;
  if (!isNew) return found;
  const auto offer = [&](const Ending& ending) {
    if (std::ranges::any_of(found, [&](const Ending& other) { return atLeastAsGood(other, ending); })) return;
    std::erase_if(found, [&](const Ending& other) { return atLeastAsGood(ending, other); });
    found.push_back(ending);
  };
  // The best place for the token other than the new tile is the same wherever that goes.
  std::optional<int> elsewhere;
  if (rules_.set != RuleSet::Strict) elsewhere = Board::kNone;
  for (const int spot : EachBit(board_.freeFor(animal))) {
    if (!elsewhere || after({tile, 0}, 0, animal, spot) > after({tile, 0}, 0, animal, *elsewhere)) elsewhere = spot;
  }
  const Placements placements(rules_.set, rim_, tile);
  for (int site = 0; site < rim_.size(); ++site) {
    for (const int rotation : EachBit(placements.at(rim_[site]))) {
      const LaidTile laid{tile, static_cast<uint8_t>(rotation)};
      if (elsewhere) offer(after(laid, site, animal, *elsewhere));
      if (tile.holds(animal)) offer(after(laid, site, animal, board_.size()));
      if ((rim_[site].facing[tile.first] | rim_[site].facing[tile.second]) == 0) break;  // its rotations are alike
    }
  }
  return found;
}

}  // namespace kibitzer::cascadia
