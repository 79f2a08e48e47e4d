#include "cascadia/eval/appraiser.h"

#include "cascadia/rules/scoring.h"
#include "core/cpu.h"

namespace kibitzer::cascadia {

void Appraiser::look(const Seat& seat, const Table& table, const Outlook& outlook) {
  table_ = &table;
  outlook_ = &outlook;
  nature_ = seat.nature;
  turnsLeft_ = std::clamp(kTurns - 1 - seat.turnsTaken(), 0, kTurns - 1);
  survey_.look(seat.board);
  supply_ = Supply::of(table);
  views_[0].look(outlook.rules, survey_.tokens, patterns_);
  viewCount_ = 1;
  viewNumbers_ = {};
  laid_ = {};
  leftoversKnown_ = 0;
  pointsOutside_ = 0;
  if (!survey_.whole) {
    for (const int points : scoreSeat(outlook.rules, seat).wildlife) pointsOutside_ += points;
    pointsOutside_ -= views_[0].points;
  }
  withBestCpu([&] {
    for (const Terrain terrain : kTerrains) outlines_[terrain] = {survey_.corridors[terrain], survey_.largest[terrain]};
    emptyTiles_.clear();
    emptyTiles_.push_back(0);  // the new tile's place
    for (const int cell : EachBit(survey_.tiles & ~survey_.occupied())) {
      if (!emptyTiles_.full()) emptyTiles_.push_back(static_cast<uint8_t>(cell));
    }
  });
}

Profile Appraiser::profileOf(const Rules& rules, const Board& board) {
  survey_.look(board);
  views_[0].look(rules, survey_.tokens, patterns_);
  Profile profile;
  for (const Animal animal : kAnimals) profile.urges[animal] = views_[0].patterns[animal].urge;
  profile.corridors = survey_.largest;
  for (const Terrain terrain : kTerrains) {
    const Outline outline(survey_.corridors[terrain], survey_.largest[terrain]);
    profile.openings[terrain] = outline.size == outline.largest ? outline.openings : 0;
  }
  return profile;
}

Profiles Appraiser::profilesOfRivals(const State& state) {
  Profiles profiles;
  for (int seat = 0; seat < state.players && state.allKnown(); ++seat) {
    if (seat != state.turn) profiles[seat] = profileOf(state.rules, state.seats[seat].board);
  }
  return profiles;
}

int Appraiser::viewAfter(Animal animal, int spot) {
  if (spot == Candidate::kNoSpot) return 0;
  uint16_t& number = viewNumbers_[animal][spot];
  if (number == 0) {
    number = static_cast<uint16_t>(viewCount_++);
    views_[number].lookAfter(views_[0], outlook_->rules, animal, spot, patterns_);
  }
  return number;
}

const Leftovers& Appraiser::leftovers(int tileSlot, int tokenSlot) {
  const int index = tileSlot * kSlots + tokenSlot;
  if ((leftoversKnown_ >> index & 1) == 0)
    leftovers_[index] = Leftovers::of(*table_, tileSlot, tokenSlot, outlook_->solo());
  leftoversKnown_ |= 1U << index;
  return leftovers_[index];
}

Appraiser::Laying Appraiser::lay(int tileSlot, int site, int rotation, int slotTaken, HabitatShape::Input& input,
                                 int& rows) {
  const LaidTile laid{table_->tiles[tileSlot], static_cast<uint8_t>(rotation)};
  const Leftovers& left = leftovers(slotTaken, slotTaken);
  Laying laying{{}, 0, {}, rotation};
  withBestCpu([&] {
    PerTerrain<Outline> outlines;
    for (const Terrain terrain : kTerrains) {
      const unsigned edges = laid.edgesOf(terrain);
      const bool untouched = (edges | survey_.sites[site].facing[terrain]) == 0;
      outlines[terrain] = untouched ? outlines_[terrain] : outlineAfter(survey_, terrain, site, edges);
      laying.growth.add(terrain, outlines[terrain]);
      laying.corridorPoints += outlines[terrain].largest;
    }
    laying.growth.listSites(survey_, survey_.siteCells[site]);
    rows = writeHabitatInput({*outlook_, supply_, left, outlines, laying.growth, turnsLeft_}, input);
  });
  if (turnsLeft_ > 0 || outlook_->forBonuses) {
    const HabitatShape::Output output = habitat_.evaluate(input, turnsLeft_);
    laying.toCome = {turnsLeft_ > 0 ? output[0] : 0, outlook_->forBonuses ? output[1] : 0};
  }
  return laying;
}

int Appraiser::bestRotation(int tileSlot, int site, unsigned rotations) {
  Laying& best = layings_[tileSlot][site];
  const auto worth = [](const Laying& laying) {
    return static_cast<float>(laying.corridorPoints) + laying.toCome.sum();
  };
  if ((laid_[tileSlot] >> site & 1) != 0) return best.rotation;
  laid_[tileSlot] |= uint64_t{1} << site;
  for (const int rotation : EachBit(rotations)) {
    HabitatShape::Input input;
    int rows = 0;
    const Laying laying = lay(tileSlot, site, rotation, tileSlot, input, rows);
    if (rotation == lowestBit(rotations) || worth(laying) > worth(best)) best = laying;
  }
  return best.rotation;
}

const Appraiser::Laying& Appraiser::layingOf(const Candidate& candidate) {
  const int tileSlot = candidate.pair.tileSlot;
  if (layings_[tileSlot][candidate.site].rotation != candidate.rotation)
    laid_[tileSlot] &= ~(uint64_t{1} << candidate.site);
  bestRotation(tileSlot, candidate.site, 1U << candidate.rotation);
  return layings_[tileSlot][candidate.site];
}

int Appraiser::writeWildlife(const Candidate& candidate, const Candidate& played, const Growth& growth,
                             WildlifeShape::Input& input, int& rows) {
  const Pair pair = candidate.pair;
  const Tile tile = table_->tiles[pair.tileSlot];
  const WildlifeView& view = views_[viewAfter(pair.animal, candidate.spot)];
  const Area cell = Window::bit(survey_.siteCells[candidate.site]);
  const Area spot = candidate.spot == Candidate::kNoSpot ? 0 : Window::bit(candidate.spot);
  const Area tiles = survey_.tiles | cell;
  const Area keystones = survey_.keystones | (tile.keystone() ? cell : 0);
  const int nature = nature_ - pair.spent + ((keystones & spot) != 0 ? 1 : 0);
  if (turnsLeft_ > 0) {
    PerAnimal<Area> ready;
    for (const Animal animal : kAnimals)
      ready[animal] = (survey_.holders[animal] | (tile.holds(animal) ? cell : 0)) & ~spot;
    emptyTiles_[0] = survey_.siteCells[candidate.site];
    Supply supply = supply_;
    if (played.spot != Candidate::kNoSpot) --supply.tokens[played.pair.animal];
    const WildlifeFacts facts{*outlook_,
                              supply,
                              leftovers(played.pair.tileSlot, played.pair.tokenSlot),
                              view,
                              growth,
                              tiles,
                              tiles & ~survey_.occupied() & ~spot,
                              keystones,
                              ready,
                              emptyTiles_,
                              nature,
                              turnsLeft_};
    rows = withBestCpu([&] { return WildlifeInputWriter(facts, input).write(); });
  }
  return view.points + pointsOutside_ + nature;
}

Value Appraiser::value(const Candidate& candidate) {
  ++evaluations_;
  const Laying& laying = layingOf(candidate);
  WildlifeShape::Input input;
  int rows = 0;
  const int points = laying.corridorPoints + writeWildlife(candidate, candidate, laying.growth, input, rows);
  const float toCome = turnsLeft_ > 0 ? wildlife_.evaluate(input, turnsLeft_)[0] : 0;
  return {static_cast<float>(points) + laying.toCome.base + toCome, laying.toCome.bonus};
}

Description Appraiser::describe(const Candidate& candidate, const Candidate& played) {
  Description description{};
  const Laying laying = lay(candidate.pair.tileSlot, candidate.site, candidate.rotation, played.pair.tileSlot,
                            description.habitat, description.habitatRows);
  description.corridorPoints = laying.corridorPoints;
  description.corridorsToCome = laying.toCome.base;
  description.otherPoints =
      writeWildlife(candidate, played, laying.growth, description.wildlife, description.wildlifeRows);
  return description;
}

Move Appraiser::moveOf(const Candidate& candidate) const {
  const std::optional<Hex> spot =
      candidate.spot == Candidate::kNoSpot ? std::nullopt : std::optional(survey_.hexOf(candidate.spot));
  return Move::draft(candidate.pair.tileSlot, candidate.pair.tokenSlot, survey_.sites[candidate.site].cell,
                     candidate.rotation, spot);
}

std::optional<Candidate> Appraiser::candidateOf(const Move& move) const {
  if (move.kind != Move::Kind::Draft) return std::nullopt;
  const auto site = std::ranges::find(survey_.sites, move.cell, &Site::cell) - survey_.sites.begin();
  const int spot = move.spot ? survey_.cellOf(*move.spot) : Candidate::kNoSpot;
  if (site >= survey_.siteCount || spot < 0) return std::nullopt;
  const Pair pair{move.tileSlot, move.tokenSlot, table_->tokens[move.tokenSlot],
                  static_cast<uint8_t>(move.split() ? 1 : 0)};
  return Candidate{pair, static_cast<uint8_t>(site), static_cast<uint8_t>(spot), move.rotation};
}

}  // namespace kibitzer::cascadia
