#include "cascadia/engine/evaluator.h"

#include <algorithm>

namespace kibitzer::cascadia {
namespace {

// How much better than its guess a draft is hoped to be while nothing like it has been valued.
constexpr float kNewSpotBonus = 0.3F;
constexpr float kNewAnimalBonus = 0.8F;
/// By how much the guess at some absent pairing must beat the market before paid wipes are weighed.
constexpr float kWipeGate = 1.7F;

bool legal(float score) { return score > MovePrior::kIllegal / 2; }

/// The mean error of the guesses at some drafts.
struct Bias {
  float sum = 0;
  int count = 0;

  float mean() const { return sum / static_cast<float>(count); }
};

}  // namespace

void Evaluator::setPosition(const Seat& seat, const Table& table, const SeatContext& context) {
  table_ = &table;
  context_ = &context;
  nature_ = seat.nature;
  estimator_.setPosition(seat, table, context);
  prior_.setPosition(table, context);
}

float Evaluator::openLines(Pair pair) {
  float best = MovePrior::kIllegal;
  const auto open = [&](int spot) {
    SiteScores& scores = lines_.emplace_back(pair, spot).scores;
    prior_.score(pair, spot, scores);
    best = std::max(best, scores.best());
    if (!legal(scores.best())) lines_.pop_back();
  };
  // Sending the token back is worth a look only when no waiting tile has a use for it.
  bool useful = false;
  if (table_->tiles[pair.tileSlot].holds(pair.animal)) {
    open(MovePrior::kOnNewTile);
    useful = estimator_.view(0).patterns[pair.animal].urge > 0;
  }
  for (const int spot : EachBit(estimator_.bitboards().holders[pair.animal])) {
    open(spot);
    useful |= !prior_.wasteful(pair.animal, spot);
  }
  if (!useful && context_->rules.set != RuleSet::Strict) open(Candidate::kNoSpot);
  return best;
}

ValuedDraft Evaluator::valueDraft(const Line& line, int site, float rotationMargin) {
  const int tileSlot = line.pair.tileSlot;
  const int rotation = estimator_.bestRotation(tileSlot, site, prior_.likelyRotations(tileSlot, site, rotationMargin));
  const int spot = line.spot == MovePrior::kOnNewTile ? estimator_.bitboards().siteCells[site] : line.spot;
  const Candidate candidate{line.pair, static_cast<uint8_t>(site), static_cast<uint8_t>(spot),
                            static_cast<uint8_t>(rotation)};
  return {candidate, estimator_.value(candidate)};
}

std::optional<ValuedDraft> Evaluator::explore(std::span<Line> lines, int drafts, const BeamWidth& width) {
  std::optional<ValuedDraft> best;
  Bias overall;
  PerAnimal<Bias> byAnimal;
  valued_.clear();
  while (overall.count < drafts) {
    PerAnimal<float> animalBias{};
    for (const Animal animal : kAnimals) {
      if (best)
        animalBias[animal] = byAnimal[animal].count > 0 ? byAnimal[animal].mean() : overall.mean() + kNewAnimalBonus;
    }
    Line* next = nullptr;
    float highest = best ? best->value.sum() - width.margin : MovePrior::kIllegal / 2;
    for (Line& line : lines) {
      const float bias = animalBias[line.pair.animal];
      const float hope =
          line.scores.best() + (line.tried > 0 ? line.error / static_cast<float>(line.tried) : bias + kNewSpotBonus);
      if (hope <= highest) continue;
      highest = hope;
      next = &line;
    }
    if (next == nullptr) break;
    const ValuedDraft& draft = valued_.emplace_back(valueDraft(*next, next->scores.bestSite(), width.rotationMargin));
    if (!best || draft.value.sum() > best->value.sum()) best = draft;
    const float error = draft.value.sum() - next->scores.best();
    for (Bias* bias : {&overall, &byAnimal[next->pair.animal]}) *bias = {bias->sum + error, bias->count + 1};
    next->error += error;
    ++next->tried;
    next->scores.dropBest();
  }
  return best;
}

std::optional<ValuedDraft> Evaluator::bestDraft(const BeamWidth& width) {
  lines_.clear();
  for (uint8_t tileSlot = 0; tileSlot < kSlots; ++tileSlot) {
    for (uint8_t tokenSlot = 0; tokenSlot < kSlots; ++tokenSlot) {
      const Animal animal = table_->tokens[tokenSlot];
      const bool split = tileSlot != tokenSlot;
      // Which of two equal tokens is taken matters only alone, where it decides what is discarded.
      const bool twin = table_->tokens[tileSlot] == animal ||
                        (!context_->solo() && lowestBit(table_->slotsWith(animal)) != tokenSlot);
      if (!split || (nature_ > 0 && !twin))
        openLines({tileSlot, tokenSlot, animal, static_cast<uint8_t>(split ? 1 : 0)});
    }
  }
  return explore(lines_, width.drafts, width);
}

std::optional<ValuedDraft> Evaluator::bestDraft(Pair pair, const BeamWidth& width) {
  lines_.clear();
  openLines(pair);
  return explore(lines_, width.perPairing, width);
}

void Evaluator::valueOtherRotations(float margin) {
  const float best =
      std::ranges::max(valued_, {}, [](const ValuedDraft& draft) { return draft.value.sum(); }).value.sum();
  for (size_t index = 0, count = valued_.size(); index < count; ++index) {
    if (valued_[index].value.sum() < best - margin) continue;
    Candidate turned = valued_[index].candidate;
    for (const int rotation :
         EachBit(prior_.likelyRotations(turned.pair.tileSlot, turned.site, kFullWidth.rotationMargin) &
                 ~(1U << turned.rotation))) {
      turned.rotation = static_cast<uint8_t>(rotation);
      valued_.push_back({turned, estimator_.value(turned)});
    }
  }
}

ValuedDraft Evaluator::anyDraft(Random& random) {
  const Line& line = lines_[random.below(static_cast<int>(lines_.size()))];
  const int site = random.below(estimator_.bitboards().siteCount);
  if (!legal(line.scores.at(site))) return valued_.back();
  const int rotation = random.below(kDirections);
  ValuedDraft draft = valueDraft(line, site, 0);
  if ((prior_.likelyRotations(line.pair.tileSlot, site, -MovePrior::kIllegal / 2) >> rotation & 1) == 0) return draft;
  draft.candidate.rotation = static_cast<uint8_t>(rotation);
  return {draft.candidate, estimator_.value(draft.candidate)};
}

bool Evaluator::wipeLooksPromising() {
  lines_.clear();
  float present = MovePrior::kIllegal;
  float absent = MovePrior::kIllegal;
  for (uint8_t slot = 0; slot < kSlots; ++slot)
    present = std::max(present, openLines({slot, slot, table_->tokens[slot], 0}));
  // A wipe and a split cost the same, so only an animal that is not on the market is worth a wipe.
  for (const Animal animal : kAnimals) {
    for (uint8_t slot = 0; slot < kSlots && table_->slotsWith(animal) == 0; ++slot)
      absent = std::max(absent, openLines({slot, slot, animal, 0}));
  }
  return absent > present + kWipeGate;
}

Replacements Evaluator::replacements(bool cleared, const BeamWidth& width, bool all) {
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
  MarketValues worth;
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
    const float cost = spent == 0 ? 0 : best->value.sum() - estimator_.value(poorer).sum();
    for (size_t pairing = 0; pairing + 1 < starts.size(); ++pairing) {
      const size_t slot = pairing / kAnimalCount;
      const size_t animal = pairing % kAnimalCount;
      worth.bySpent[spent][slot][animal] =
          (draftable[pairing] ? worth.bySpent[0][slot][animal] : best->value.sum() - kPointsPerTurn) - cost;
    }
  }
  return weighReplacements(worth, *table_, cleared, wipes, Horizon::OneReplacement);
}

std::optional<Move> Evaluator::replacementToMake(bool cleared, const BeamWidth& width) {
  return worthMaking(replacements(cleared, width, false));
}

}  // namespace kibitzer::cascadia
