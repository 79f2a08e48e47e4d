#include "cascadia/eval/value_estimator.h"

#include <cassert>

#include "cascadia/rules/scoring.h"
#include "core/cpu.h"

namespace kibitzer::cascadia {

void ValueEstimator::setPosition(const Seat& seat, const Table& table, const SeatContext& context) {
  table_ = &table;
  context_ = &context;
  nature_ = seat.nature;
  turnsLeft_ = std::clamp(kTurns - 1 - seat.turnsTaken(), 0, kTurns - 1);
  bitboards_.look(seat.board);
  supply_ = Supply::of(table);
  views_[0].look(context.rules, bitboards_.tokens, patterns_);
  viewCount_ = 1;
  viewNumbers_ = {};
  laid_ = {};
  leftoversKnown_ = 0;
  pointsOutside_ = 0;
  if (!bitboards_.whole) {
    for (const int points : scoreSeat(context.rules, seat).wildlife) pointsOutside_ += points;
    pointsOutside_ -= views_[0].points;
  }
  withBestCpu([&] {
    for (const Terrain terrain : kTerrains)
      terrainFeatures_[terrain] = {bitboards_.corridors[terrain], bitboards_.largest[terrain]};
    emptyTiles_.clear();
    emptyTiles_.push_back(0);  // the new tile's place
    for (const int cell : EachBit(bitboards_.tiles & ~bitboards_.occupied())) {
      if (!emptyTiles_.full()) emptyTiles_.push_back(static_cast<uint8_t>(cell));
    }
  });
}

BoardSummary ValueEstimator::summaryOf(const Rules& rules, const Board& board) {
  bitboards_.look(board);
  views_[0].look(rules, bitboards_.tokens, patterns_);
  BoardSummary summary;
  for (const Animal animal : kAnimals) summary.urges[animal] = views_[0].patterns[animal].urge;
  summary.corridors = bitboards_.largest;
  for (const Terrain terrain : kTerrains) {
    const TerrainFeatures features(bitboards_.corridors[terrain], bitboards_.largest[terrain]);
    summary.openings[terrain] = features.size == features.largest ? features.openings : 0;
  }
  return summary;
}

BoardSummaries ValueEstimator::summariesOfRivals(const State& state) {
  BoardSummaries summaries;
  for (int seat = 0; seat < state.players && state.allKnown(); ++seat) {
    if (seat != state.turn) summaries[seat] = summaryOf(state.rules, state.seats[seat].board);
  }
  return summaries;
}

int ValueEstimator::viewAfter(Animal animal, int spot) {
  if (spot == Candidate::kNoSpot) return 0;
  uint16_t& number = viewNumbers_[animal][spot];
  if (number == 0) {
    assert(viewCount_ < kMaxViews);
    number = static_cast<uint16_t>(viewCount_++);
    views_[number].lookAfter(views_[0], context_->rules, animal, spot, patterns_);
  }
  return number;
}

const Leftovers& ValueEstimator::leftovers(int tileSlot, int tokenSlot) {
  const int index = tileSlot * kSlots + tokenSlot;
  if ((leftoversKnown_ >> index & 1) == 0)
    leftovers_[index] = Leftovers::of(*table_, tileSlot, tokenSlot, context_->solo());
  leftoversKnown_ |= 1U << index;
  return leftovers_[index];
}

ValueEstimator::TilePlacement ValueEstimator::lay(int tileSlot, int site, int rotation, int slotTaken,
                                                  HabitatShape::Input& input) {
  const LaidTile laid{table_->tiles[tileSlot], static_cast<uint8_t>(rotation)};
  const Leftovers& left = leftovers(slotTaken, slotTaken);
  TilePlacement placement{{}, 0, {}, rotation};
  withBestCpu([&] {
    PerTerrain<TerrainFeatures> terrainFeatures;
    for (const Terrain terrain : kTerrains) {
      const unsigned edges = laid.edgesOf(terrain);
      const bool untouched = (edges | bitboards_.sites[site].facing[terrain]) == 0;
      terrainFeatures[terrain] =
          untouched ? terrainFeatures_[terrain] : featuresAfter(bitboards_, terrain, site, edges);
      placement.growth.add(terrain, terrainFeatures[terrain]);
      placement.corridorPoints += terrainFeatures[terrain].largest;
    }
    placement.growth.listSites(bitboards_, bitboards_.siteCells[site]);
    InputWriter out(input);
    writeHabitatInput({*context_, supply_, left, terrainFeatures, placement.growth, turnsLeft_}, out);
  });
  if (turnsLeft_ > 0 || context_->forBonuses) {
    const HabitatShape::Output output = habitat_.evaluate(input, turnsLeft_);
    placement.toCome = {turnsLeft_ > 0 ? output[0] : 0, context_->forBonuses ? output[1] : 0};
  }
  return placement;
}

int ValueEstimator::bestRotation(int tileSlot, int site, unsigned rotations) {
  TilePlacement& best = placements_[tileSlot][site];
  const auto worth = [](const TilePlacement& placement) {
    return static_cast<float>(placement.corridorPoints) + placement.toCome.sum();
  };
  if ((laid_[tileSlot] >> site & 1) != 0) return best.rotation;
  laid_[tileSlot] |= uint64_t{1} << site;
  for (const int rotation : EachBit(rotations)) {
    HabitatShape::Input input;
    const TilePlacement placement = lay(tileSlot, site, rotation, tileSlot, input);
    if (rotation == lowestBit(rotations) || worth(placement) > worth(best)) best = placement;
  }
  return best.rotation;
}

const ValueEstimator::TilePlacement& ValueEstimator::placementOf(const Candidate& candidate) {
  const int tileSlot = candidate.pair.tileSlot;
  if (placements_[tileSlot][candidate.site].rotation != candidate.rotation)
    laid_[tileSlot] &= ~(uint64_t{1} << candidate.site);
  bestRotation(tileSlot, candidate.site, 1U << candidate.rotation);
  return placements_[tileSlot][candidate.site];
}

int ValueEstimator::writeWildlife(const Candidate& candidate, const Candidate& played, const Growth& growth,
                                  WildlifeShape::Input& input) {
  const Pair pair = candidate.pair;
  const Tile tile = table_->tiles[pair.tileSlot];
  const WildlifeView& view = views_[viewAfter(pair.animal, candidate.spot)];
  const Area cell = Window::bit(bitboards_.siteCells[candidate.site]);
  const Area spot = candidate.spot == Candidate::kNoSpot ? 0 : Window::bit(candidate.spot);
  const Area tiles = bitboards_.tiles | cell;
  const Area keystones = bitboards_.keystones | (tile.keystone() ? cell : 0);
  const int nature = nature_ - pair.spent + ((keystones & spot) != 0 ? 1 : 0);
  if (turnsLeft_ > 0) {
    PerAnimal<Area> ready;
    for (const Animal animal : kAnimals)
      ready[animal] = (bitboards_.holders[animal] | (tile.holds(animal) ? cell : 0)) & ~spot;
    emptyTiles_[0] = bitboards_.siteCells[candidate.site];
    Supply supply = supply_;
    if (played.spot != Candidate::kNoSpot) --supply.tokens[played.pair.animal];
    const WildlifeFacts facts{*context_,
                              supply,
                              leftovers(played.pair.tileSlot, played.pair.tokenSlot),
                              view,
                              growth,
                              tiles,
                              tiles & ~bitboards_.occupied() & ~spot,
                              keystones,
                              ready,
                              emptyTiles_,
                              nature,
                              turnsLeft_};
    withBestCpu([&] {
      InputWriter out(input);
      WildlifeEncoder(facts, out).write();
    });
  }
  return view.points + pointsOutside_ + nature;
}

Value ValueEstimator::value(const Candidate& candidate) {
  assert(candidate.site < bitboards_.siteCount && candidate.pair.spent <= nature_);
  ++evaluations_;
  const TilePlacement& placement = placementOf(candidate);
  WildlifeShape::Input input;
  const int points = placement.corridorPoints + writeWildlife(candidate, candidate, placement.growth, input);
  const float toCome = turnsLeft_ > 0 ? wildlife_.evaluate(input, turnsLeft_)[0] : 0;
  return {static_cast<float>(points) + placement.toCome.base + toCome, placement.toCome.bonus};
}

EncodedDraft ValueEstimator::encode(const Candidate& candidate, const Candidate& played) {
  EncodedDraft encoded{};
  const TilePlacement placement =
      lay(candidate.pair.tileSlot, candidate.site, candidate.rotation, played.pair.tileSlot, encoded.habitat);
  encoded.corridorPoints = placement.corridorPoints;
  encoded.corridorsToCome = placement.toCome.base;
  encoded.otherPoints = writeWildlife(candidate, played, placement.growth, encoded.wildlife);
  return encoded;
}

Move ValueEstimator::moveOf(const Candidate& candidate) const {
  const std::optional<Hex> spot =
      candidate.spot == Candidate::kNoSpot ? std::nullopt : std::optional(bitboards_.hexOf(candidate.spot));
  return Move::draft(candidate.pair.tileSlot, candidate.pair.tokenSlot, bitboards_.sites[candidate.site].cell,
                     candidate.rotation, spot);
}

std::optional<Candidate> ValueEstimator::candidateOf(const Move& move) const {
  if (move.kind != Move::Kind::Draft) return std::nullopt;
  const auto site = std::ranges::find(bitboards_.sites, move.cell, &Site::cell) - bitboards_.sites.begin();
  const int spot = move.spot ? bitboards_.cellOf(*move.spot) : Candidate::kNoSpot;
  if (site >= bitboards_.siteCount || spot < 0) return std::nullopt;
  const Pair pair{move.tileSlot, move.tokenSlot, table_->tokens[move.tokenSlot],
                  static_cast<uint8_t>(move.split() ? 1 : 0)};
  return Candidate{pair, static_cast<uint8_t>(site), static_cast<uint8_t>(spot), move.rotation};
}

}  // namespace kibitzer::cascadia
