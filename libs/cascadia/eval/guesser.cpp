#include "cascadia/eval/guesser.h"

#include <algorithm>

#include "core/cpu.h"
#include "core/lanes.h"

namespace kibitzer::cascadia {

namespace {

/// A cell's offer is its kind, from 0 for a waste to 4 for a jump, plus kCellKinds for each token that it feeds.
std::array<Trait, 6> offerTraits(const WildlifeView& view, Animal animal) {
  const Pattern& p = view.patterns[animal];
  return {{{p.jump, 1},
           {p.jump | p.main, 1},
           {p.jump | p.main | p.other, 1},
           {p.jump | p.main | p.other | p.fresh, 1},
           {view.feeds[animal].atLeast(1), Prior::kCellKinds},
           {view.feeds[animal].atLeast(2), Prior::kCellKinds}}};
}

}  // namespace

int Guesser::cardTerm(Animal animal) const {
  return (animal * kCardKinds + static_cast<int>(outlook_->rules.cards[animal])) * Prior::kOffers;
}

int Guesser::placesTerm(Animal animal, int offer) const {
  return Prior::kPlaces + appraiser_.view(0).patterns[animal].stage * Prior::kCards * Prior::kOffers +
         cardTerm(animal) + offer;
}

int Guesser::anyAnimalTerm(int offer) const {
  return Prior::kAnyAnimal + static_cast<int>(outlook_->rules.cards[Fox]) * Prior::kOffers + offer;
}

/// For a terrain that the site faces, and that the tile shows on `edges`, which may be none.
int Guesser::halfTerm(int site, Terrain terrain, unsigned edges) const {
  const Survey& survey = appraiser_.survey();
  const Site& place = survey.sites[site];
  const Outline& outline = appraiser_.outline(terrain);
  const int size = place.corridorSize(terrain, edges);
  const int gain = size - outline.largest;
  const int standing = edges == 0 ? 6 : size == 1 ? 0 : std::clamp(gain + 2, 1, 5);
  const unsigned closed = place.facing[Forest] | place.facing[Mountain] | place.facing[Prairie] | place.facing[River] |
                          place.facing[Wetland];
  const bool onLeading = (outline.reach & Window::bit(survey.siteCells[site])) != 0;
  return Prior::kHalves + combination(UpTo<6>(standing), UpTo<4>(countBits(edges & ~closed)),
                                      UpTo<3>(onLeading ? outline.openings : 0), UpTo<2>(outline.largest / 2));
}

void Guesser::guessLayings(int site, const std::array<Placements, kSlots>& placements) {
  const Prior::Weights& weights = *weights_;
  const Site& place = appraiser_.survey().sites[site];
  // For each terrain, what is gained over not showing it: by the first edge of its half, twice round, or whole.
  PerTerrain<std::array<float, 10>> halves{};
  constexpr int kWhole = 9;
  float common = weights[Prior::kNeighbours + countBits(place.touching)];
  unsigned faced = 0;
  for (const Terrain terrain : kTerrains) faced |= (place.facing[terrain] != 0 ? 1U : 0U) << terrain;
  for (const int index : EachBit(faced)) {
    const Terrain terrain = kTerrains[index];
    const float absent = weights[halfTerm(site, terrain, 0)];
    common += absent;
    for (int edge = 0; edge < kDirections; ++edge)
      halves[terrain][edge] = weights[halfTerm(site, terrain, halfEdges(edge))] - absent;
    std::copy_n(halves[terrain].begin(), 3, halves[terrain].begin() + kDirections);
    halves[terrain][kWhole] = weights[halfTerm(site, terrain, 63)] - absent;
  }
  for (int slot = 0; slot < kSlots; ++slot) {
    const Tile tile = table_->tiles[slot];
    const unsigned legal = placements[slot].at(place);
    float best = kIllegal;
    for (int rotation = 0; rotation < kDirections; ++rotation) {
      const float shown = tile.keystone() ? halves[tile.first][kWhole] + weights[Prior::kKeystoneTile]
                                          : halves[tile.first][rotation] + halves[tile.second][rotation + 3];
      best =
          std::max(best, rotations_[slot][site][rotation] = (legal >> rotation & 1) != 0 ? common + shown : kIllegal);
    }
    layings_[slot][site] = best;
  }
}

void Guesser::look(const Table& table, const Outlook& outlook) {
  table_ = &table;
  outlook_ = &outlook;
  weights_ = &prior_.weights[Prior::phase(appraiser_.turnsLeft())];
  offersOfView_ = {};
  offerCount_ = 0;
  onNewTileKnown_ = 0;
  length_ = (appraiser_.survey().siteCount / kFloatLanes + 1) * kFloatLanes;
  withBestCpu([&] {
    const Survey& survey = appraiser_.survey();
    const auto of = [&](int slot) { return Placements(outlook.rules.set, survey.sites, table.tiles[slot]); };
    const std::array placements{of(0), of(1), of(2), of(3)};
    for (int site = 0; site < survey.siteCount; ++site)
      siteCells_[site / kDescribedSites][site % kDescribedSites] = survey.siteCells[site];
    for (PerSite& layings : layings_) layings.fill(kIllegal);
    for (int site = 0; site < survey.siteCount; ++site) guessLayings(site, placements);
  });
  makeOffers(0);
}

unsigned Guesser::likelyRotations(int tileSlot, int site, float margin) const {
  unsigned likely = 0;
  for (int rotation = 0; rotation < kDirections; ++rotation) {
    likely |= (rotations_[tileSlot][site][rotation] >= layings_[tileSlot][site] - margin ? 1U : 0U) << rotation;
  }
  return likely;
}

void Guesser::fillOffers(const WildlifeView& seen, Animal animal, int opensTerm, AnimalOffers& offers) const {
  const std::array<Trait, 6> traits = offerTraits(seen, animal);
  offers.opensTerm = opensTerm;
  const float* blocks = &(*weights_)[Prior::kBlocks + cardTerm(animal)];
  const float* opens = &(*weights_)[opensTerm];
  for (int start = 0; start < length_; start += kDescribedSites) {
    const SiteBytes codes = codesOf(siteCells_[start / kDescribedSites], traits);
    std::ranges::copy(codes, &offers.at[start]);
  }
  for (int site = 0, sites = appraiser_.survey().siteCount; site < sites; ++site) {
    offers.blocked[site] = blocks[offers.at[site]];
    offers.openInstead[site] = opens[offers.at[site]] - blocks[offers.at[site]];
  }
}

int Guesser::offerAt(Animal animal, int spot) const {
  int offer = 0;
  for (const Trait& trait : offerTraits(appraiser_.view(0), animal))
    offer += (trait.cells & Window::bit(spot)) != 0 ? trait.weight : 0;
  return offer;
}

const Guesser::Offers& Guesser::makeOffers(int view) {
  Offers& made = offers_[offerCount_++];
  offersOfView_[view] = static_cast<uint8_t>(offerCount_);
  withBestCpu([&] {
    const WildlifeView& seen = appraiser_.view(view);
    const WildlifeView& before = appraiser_.view(0);
    const Area occupied =
        seen.tokens[Bear] | seen.tokens[Elk] | seen.tokens[Salmon] | seen.tokens[Hawk] | seen.tokens[Fox];
    for (const Animal animal : kAnimals) {
      const Pattern& now = seen.patterns[animal];
      const Pattern& then = before.patterns[animal];
      const bool provided = (now.lead() & appraiser_.survey().holders[animal] & ~occupied) != 0;
      const int opensTerm = Prior::kOpens + (provided ? Prior::kCards * Prior::kOffers : 0) + cardTerm(animal);
      const Area changed = (now.jump ^ then.jump) | (now.main ^ then.main) | (now.other ^ then.other) |
                           (now.fresh ^ then.fresh) |
                           (seen.feeds[animal].atLeast(1) ^ before.feeds[animal].atLeast(1)) |
                           (seen.feeds[animal].atLeast(2) ^ before.feeds[animal].atLeast(2));
      const bool same =
          view != 0 && (changed & ~appraiser_.survey().tiles) == 0 && opensTerm == offers_[0].own[animal].opensTerm;
      if (!same) fillOffers(seen, animal, opensTerm, made.own[animal]);
      made.of[animal] = &(same ? offers_[0] : made).own[animal];
    }
    for (int site = 0; site < length_; site += kFloatLanes) {
      Lanes sum{};
      for (const AnimalOffers* each : made.of) sum += lanesAt(&each->blocked[site]);
      lanesAt(&made.allBlocked[site]) = sum;
    }
  });
  return made;
}

const PerSite& Guesser::onNewTile(Animal animal) {
  if ((onNewTileKnown_ >> animal & 1) == 0) {
    onNewTileKnown_ |= 1U << animal;
    const Survey& survey = appraiser_.survey();
    const float* places = &(*weights_)[placesTerm(animal, 0)];
    const float* anyAnimal = &(*weights_)[anyAnimalTerm(0)];
    for (int site = 0; site < survey.siteCount; ++site) {
      const int offer = offers_[0].own[animal].at[site];
      onNewTile_[animal][site] = places[offer] + anyAnimal[offer];
    }
  }
  return onNewTile_[animal];
}

template <class Visit>
void Guesser::forEachTokenTerm(Pair pair, int spot, Visit visit) {
  if (pair.spent > 0) visit(Prior::kSpendsNature);
  if (spot == Candidate::kNoSpot) {
    visit(Prior::kDeclines);
  } else if (spot == kOnNewTile) {
    if (table_->tiles[pair.tileSlot].keystone()) visit(Prior::kEarnsNature);
  } else {
    const Survey& survey = appraiser_.survey();
    const int offer = offerAt(pair.animal, spot);
    visit(placesTerm(pair.animal, offer));
    visit(anyAnimalTerm(offer));
    if ((survey.keystones & Window::bit(spot)) != 0) visit(Prior::kEarnsNature);
    for (const Animal other : kAnimals) {
      if (other != pair.animal && (survey.holders[other] & Window::bit(spot)) != 0)
        visit(Prior::kCovers + cardTerm(other) + offerAt(other, spot));
    }
  }
}

void SiteGuesses::findBest() {
  Lanes most = lanesAt(guesses_.data());
  for (int site = kFloatLanes; site < length_; site += kFloatLanes)
    most = lanesAt(&guesses_[site]) > most ? lanesAt(&guesses_[site]) : most;
  best_ = std::max(std::max(std::max(most[0], most[1]), std::max(most[2], most[3])),
                   std::max(std::max(most[4], most[5]), std::max(most[6], most[7])));
}

void SiteGuesses::dropBest() {
  guesses_[bestSite()] = Guesser::kIllegal;
  withBestCpu([&] { findBest(); });
}

void Guesser::guess(Pair pair, int spot, SiteGuesses& guesses) {
  withBestCpu([&] {
    const Offers& after = offers(spot == kOnNewTile ? 0 : appraiser_.viewAfter(pair.animal, spot));
    float common = 0;
    forEachTokenTerm(pair, spot, [&](int term) { common += (*weights_)[term]; });
    static constexpr PerSite kNothing{};
    std::array<const float*, kAnimalCount> extras;
    const unsigned open = spot == kOnNewTile ? 0 : table_->tiles[pair.tileSlot].animals;
    for (const Animal animal : kAnimals)
      extras[animal] = (open >> animal & 1) != 0 ? after.of[animal]->openInstead.data() : kNothing.data();
    if (spot == kOnNewTile) extras[0] = onNewTile(pair.animal).data();
    for (int site = 0; site < length_; site += kFloatLanes) {
      Lanes sum = common + lanesAt(&layings_[pair.tileSlot][site]) + lanesAt(&after.allBlocked[site]);
      for (const float* extra : extras) sum += lanesAt(extra + site);
      const IntLanes numbered =
          (reinterpret_cast<IntLanes>(sum) & ~SiteGuesses::kSiteBits) | (IntLanes{0, 1, 2, 3, 4, 5, 6, 7} + site);
      lanesAt(&guesses.guesses_[site]) = reinterpret_cast<Lanes>(numbered);
    }
    guesses.length_ = length_;
    guesses.findBest();
  });
}

Prior::Terms Guesser::terms(const Candidate& candidate) {
  const Pair pair = candidate.pair;
  const Site& place = appraiser_.survey().sites[candidate.site];
  const int cell = appraiser_.survey().siteCells[candidate.site];
  const LaidTile laid{table_->tiles[pair.tileSlot], candidate.rotation};
  const bool onNew = candidate.spot == cell;
  Prior::Terms terms;
  const auto add = [&](int term) { terms.push_back(static_cast<uint16_t>(term)); };
  add(Prior::kNeighbours + countBits(place.touching));
  if (laid.tile.keystone()) add(Prior::kKeystoneTile);
  for (const Terrain terrain : kTerrains) {
    if (place.facing[terrain] != 0) add(halfTerm(candidate.site, terrain, laid.edgesOf(terrain)));
  }
  forEachTokenTerm(pair, onNew ? kOnNewTile : candidate.spot, add);
  const Offers& after = offers(onNew ? 0 : appraiser_.viewAfter(pair.animal, candidate.spot));
  for (const Animal animal : kAnimals) {
    const bool open = !onNew && laid.tile.holds(animal);
    add((open ? after.of[animal]->opensTerm : Prior::kBlocks + cardTerm(animal)) +
        after.of[animal]->at[candidate.site]);
  }
  if (onNew) {
    add(placesTerm(pair.animal, after.of[pair.animal]->at[candidate.site]));
    add(anyAnimalTerm(after.of[pair.animal]->at[candidate.site]));
  }
  return terms;
}

}  // namespace kibitzer::cascadia
