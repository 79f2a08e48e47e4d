#include "cascadia/engine/drafter.h"

#include <algorithm>

namespace kibitzer::cascadia {
namespace {

// How much better than its guess a draft is hoped to be while nothing like it has been valued.
constexpr float kNewSpotHope = 0.3F;
constexpr float kNewAnimalHope = 0.8F;
/// By how much the guess at some absent pairing must beat the market before paid wipes are weighed.
constexpr float kWipeGate = 1.7F;

bool legal(float guess) { return guess > Guesser::kIllegal / 2; }

/// The mean error of the guesses at some drafts.
struct Bias {
  float sum = 0;
  int count = 0;

  float mean() const { return sum / static_cast<float>(count); }
};

}  // namespace

void Drafter::look(const Seat& seat, const Table& table, const Outlook& outlook) {
  table_ = &table;
  outlook_ = &outlook;
  nature_ = seat.nature;
  appraiser_.look(seat, table, outlook);
  guesser_.look(table, outlook);
}

float Drafter::openLines(Pair pair) {
  float best = Guesser::kIllegal;
  const auto open = [&](int spot) {
    SiteGuesses& guesses = lines_.emplace_back(pair, spot).guesses;
    guesser_.guess(pair, spot, guesses);
    best = std::max(best, guesses.best());
    if (!legal(guesses.best())) lines_.pop_back();
  };
  // Sending the token back is worth a look only when no waiting tile has a use for it.
  bool useful = false;
  if (table_->tiles[pair.tileSlot].holds(pair.animal)) {
    open(Guesser::kOnNewTile);
    useful = appraiser_.view(0).patterns[pair.animal].urge > 0;
  }
  for (const int spot : EachBit(appraiser_.survey().holders[pair.animal])) {
    open(spot);
    useful |= !guesser_.wasteful(pair.animal, spot);
  }
  if (!useful && outlook_->rules.set != RuleSet::Strict) open(Candidate::kNoSpot);
  return best;
}

ValuedDraft Drafter::valueDraft(const Line& line, int site, float rotationMargin) {
  const int tileSlot = line.pair.tileSlot;
  const int rotation =
      appraiser_.bestRotation(tileSlot, site, guesser_.likelyRotations(tileSlot, site, rotationMargin));
  const int spot = line.spot == Guesser::kOnNewTile ? appraiser_.survey().siteCells[site] : line.spot;
  const Candidate candidate{line.pair, static_cast<uint8_t>(site), static_cast<uint8_t>(spot),
                            static_cast<uint8_t>(rotation)};
  return {candidate, appraiser_.value(candidate)};
}

std::optional<ValuedDraft> Drafter::explore(std::span<Line> lines, int drafts, const Width& width) {
  std::optional<ValuedDraft> best;
  Bias overall;
  PerAnimal<Bias> byAnimal;
  valued_.clear();
  while (overall.count < drafts) {
    PerAnimal<float> animalBias{};
    for (const Animal animal : kAnimals) {
      if (best)
        animalBias[animal] = byAnimal[animal].count > 0 ? byAnimal[animal].mean() : overall.mean() + kNewAnimalHope;
    }
    Line* next = nullptr;
    float highest = best ? best->value.sum() - width.margin : Guesser::kIllegal / 2;
    for (Line& line : lines) {
      const float bias = animalBias[line.pair.animal];
      const float hope =
          line.guesses.best() + (line.tried > 0 ? line.error / static_cast<float>(line.tried) : bias + kNewSpotHope);
      if (hope <= highest) continue;
      highest = hope;
      next = &line;
    }
    if (next == nullptr) break;
    const ValuedDraft& draft = valued_.emplace_back(valueDraft(*next, next->guesses.bestSite(), width.rotationMargin));
    if (!best || draft.value.sum() > best->value.sum()) best = draft;
    const float error = draft.value.sum() - next->guesses.best();
    for (Bias* bias : {&overall, &byAnimal[next->pair.animal]}) *bias = {bias->sum + error, bias->count + 1};
    next->error += error;
    ++next->tried;
    next->guesses.dropBest();
  }
  return best;
}

std::optional<ValuedDraft> Drafter::bestDraft(const Width& width) {
  lines_.clear();
  for (uint8_t tileSlot = 0; tileSlot < kSlots; ++tileSlot) {
    for (uint8_t tokenSlot = 0; tokenSlot < kSlots; ++tokenSlot) {
      const Animal animal = table_->tokens[tokenSlot];
      const bool split = tileSlot != tokenSlot;
      // Which of two equal tokens is taken matters only alone, where it decides what is discarded.
      const bool twin = table_->tokens[tileSlot] == animal ||
                        (!outlook_->solo() && lowestBit(table_->slotsWith(animal)) != tokenSlot);
      if (!split || (nature_ > 0 && !twin))
        openLines({tileSlot, tokenSlot, animal, static_cast<uint8_t>(split ? 1 : 0)});
    }
  }
  return explore(lines_, width.drafts, width);
}

std::optional<ValuedDraft> Drafter::bestDraft(Pair pair, const Width& width) {
  lines_.clear();
  openLines(pair);
  return explore(lines_, width.perPairing, width);
}

void Drafter::valueOtherRotations(float margin) {
  const float best =
      std::ranges::max(valued_, {}, [](const ValuedDraft& draft) { return draft.value.sum(); }).value.sum();
  for (size_t index = 0, count = valued_.size(); index < count; ++index) {
    if (valued_[index].value.sum() < best - margin) continue;
    Candidate turned = valued_[index].candidate;
    for (const int rotation :
         EachBit(guesser_.likelyRotations(turned.pair.tileSlot, turned.site, kFullWidth.rotationMargin) &
                 ~(1U << turned.rotation))) {
      turned.rotation = static_cast<uint8_t>(rotation);
      valued_.push_back({turned, appraiser_.value(turned)});
    }
  }
}

ValuedDraft Drafter::anyDraft(Random& random) {
  const Line& line = lines_[random.below(static_cast<int>(lines_.size()))];
  const int site = random.below(appraiser_.survey().siteCount);
  if (!legal(line.guesses.at(site))) return valued_.back();
  const int rotation = random.below(kDirections);
  ValuedDraft draft = valueDraft(line, site, 0);
  if ((guesser_.likelyRotations(line.pair.tileSlot, site, -Guesser::kIllegal / 2) >> rotation & 1) == 0) return draft;
  draft.candidate.rotation = static_cast<uint8_t>(rotation);
  return {draft.candidate, appraiser_.value(draft.candidate)};
}

bool Drafter::wipeLooksPromising() {
  lines_.clear();
  float present = Guesser::kIllegal;
  float absent = Guesser::kIllegal;
  for (uint8_t slot = 0; slot < kSlots; ++slot)
    present = std::max(present, openLines({slot, slot, table_->tokens[slot], 0}));
  // A wipe and a split cost the same, so only an animal that is not on the market is worth a wipe.
  for (const Animal animal : kAnimals) {
    for (uint8_t slot = 0; slot < kSlots && table_->slotsWith(animal) == 0; ++slot)
      absent = std::max(absent, openLines({slot, slot, animal, 0}));
  }
  return absent > present + kWipeGate;
}

Replacements Drafter::replacements(bool cleared, const Width& width, bool all) {
  const bool canClear = !cleared && table_->threeOfAKind() != 0;
  const Wipes wipes = nature_ == 0           ? Wipes::None
                      : all                  ? Wipes::All
                      : wipeLooksPromising() ? Wipes::Likeliest
                                             : Wipes::None;
  if (!canClear && wipes == Wipes::None) return {};
  lines_.clear();
  std::array<size_t, size_t{kSlots} * kAnimalCount + 1> starts{};
  for (uint8_t slot = 0; slot < kSlots; ++slot) {
    for (const Animal animal : kAnimals) {
      openLines({slot, slot, animal, 0});
      starts[slot * kAnimalCount + animal + 1] = lines_.size();
    }
  }
  MarketWorth worth;
  std::optional<ValuedDraft> best;
  std::array<bool, starts.size()> draftable{};
  for (size_t pairing = 0; pairing + 1 < starts.size(); ++pairing) {
    const auto draft = explore(std::span(lines_).subspan(starts[pairing], starts[pairing + 1] - starts[pairing]),
                               width.perPairing, width);
    if (!draft) continue;
    draftable[pairing] = true;
    worth.bySpent[0][pairing / kAnimalCount][pairing % kAnimalCount] = draft->value.sum();
    if (!best || draft->value.sum() > best->value.sum()) best = draft;
  }
  if (!best) return {};
  // A nature token is taken to cost every draft the same.
  worth.spendable = std::min(nature_, wipes == Wipes::None ? 1 : 2);
  for (int spent = 0; spent <= worth.spendable; ++spent) {
    Candidate poorer = best->candidate;
    poorer.pair.spent = static_cast<uint8_t>(spent);
    const float cost = spent == 0 ? 0 : best->value.sum() - appraiser_.value(poorer).sum();
    for (size_t pairing = 0; pairing + 1 < starts.size(); ++pairing) {
      const size_t slot = pairing / kAnimalCount;
      const size_t animal = pairing % kAnimalCount;
      worth.bySpent[spent][slot][animal] =
          (draftable[pairing] ? worth.bySpent[0][slot][animal] : best->value.sum() - kPointsPerTurn) - cost;
    }
  }
  return weighReplacements(worth, *table_, cleared, wipes, Foresight::OneReplacement);
}

std::optional<Move> Drafter::replacementToMake(bool cleared, const Width& width) {
  return worthMaking(replacements(cleared, width, false));
}

}  // namespace kibitzer::cascadia
