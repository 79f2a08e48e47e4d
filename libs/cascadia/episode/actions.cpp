#include "cascadia/episode/actions.h"

#include <algorithm>

#include "cascadia/notation/tiles.h"

namespace kibitzer::cascadia {
namespace {

using namespace first_action;

static_assert(kActionCount == 211, "agents are trained on these numbers");

uint8_t takingAction(const Move& move) {
  switch (move.kind) {
    case Move::Kind::Draft:
      return kDraft + move.tileSlot * kSlots + move.tokenSlot;
    case Move::Kind::Own:
      return kOwn + move.tileSlot * kOwnPairs + move.tokenSlot;
    case Move::Kind::Open:
      return kOpen + move.tileSlot;
    case Move::Kind::Wipe:
      return kWipe + move.wiped - 1;
    case Move::Kind::Pass:
      return kPass + move.tileSlot;
    case Move::Kind::Clear:
      break;
  }
  return kClear;
}

uint8_t landmarkAction(std::optional<LandmarkCard> card) {
  return card ? kLandmark + card->terrain * LandmarkCard::kLetters + card->letter : kNoLandmark;
}

/// `pair` counts tiles by tokens, and the slots are called `first` and so on.
std::string takingName(int pair, int slots, int first) {
  const std::string tile = "take " + std::to_string(first + pair / slots);
  return pair / slots == pair % slots ? tile : tile + '+' + std::to_string(first + pair % slots);
}

/// Only the strict rules can leave a pair without a place.
bool hasPlacement(const State& state, const Rim& rim, const Move& taking) {
  if (state.rules.set != RuleSet::Strict) return true;
  bool found = false;
  forEachPlacement(state, rim, taking, state.offerOf(taking),
                   [&](const Move& /*move*/, int /*site*/, int /*spot*/) { found = true; });
  return found;
}

}  // namespace

std::string actionName(int action) {
  if (action < kOwn) return takingName(action - kDraft, kSlots, 1);
  if (action < kOpen) return takingName(action - kOwn, kOwnPairs, kSlots + 1);
  if (action < kClear) return "open " + std::to_string(action - kOpen + 1);
  if (action == kClear) return "clear";
  if (action < kPass) {
    std::string name = "wipe ";
    for (const int slot : EachBit(static_cast<unsigned>(action - kWipe + 1))) name += std::to_string(slot + 1);
    return name;
  }
  if (action < kSite) return "pass " + std::to_string(action - kPass + 1);
  if (action < kRotation) return "site " + std::to_string(action - kSite);
  if (action < kLandmark) return "rotation " + std::to_string(action - kRotation);
  if (const int card = action - kLandmark; action < kNoLandmark) {
    return "landmark " +
           spellCard({kTerrains[card / LandmarkCard::kLetters], static_cast<uint8_t>(card % LandmarkCard::kLetters)});
  }
  if (action == kNoLandmark) return "no landmark";
  return action == kNoSpot ? "token back" : "token on " + std::to_string(action - kSpot);
}

void MoveBuilder::begin(const State& state) {
  stage_ = ChooseTaking;
  candidates_.clear();
  chosen_.clear();
  mask_ = {};
  sites_.clear();
  if (state.over()) return;

  sites_ = rimOf(state.mover().board);
  std::ranges::sort(sites_, readsBefore, &Site::cell);
  const auto offer = [&](const Move& move) {
    candidates_.push_back({move, {takingAction(move)}});
    mask_[takingAction(move)] = 1;
  };
  for (const Move& taking : takings(state)) {
    if (hasPlacement(state, sites_, taking)) offer(taking);
  }
  if (!canDraft(state)) {
    for (int slot = 0; slot < kSlots; ++slot) offer(Move::pass(slot));
  }
  for (const Move& move : legalReplacements(state)) offer(move);
}

void MoveBuilder::listPlacements(const State& state, const Move& taking) {
  const uint8_t first = takingAction(taking);
  candidates_.clear();
  forEachPlacement(state, sites_, taking, state.offerOf(taking), [&](const Move& move, int site, int spot) {
    candidates_.push_back(
        {move,
         {first, static_cast<uint8_t>(kSite + site), static_cast<uint8_t>(kRotation + move.rotation),
          landmarkAction(move.landmark), static_cast<uint8_t>(spot == Board::kNone ? kNoSpot : kSpot + spot)}});
  });
}

bool MoveBuilder::choose(const State& state, int action) {
  chosen_.push_back(action);
  std::erase_if(candidates_, [&](const Candidate& candidate) { return candidate.actions[stage_] != action; });
  const Move taking = move();
  if (!taking.laysTile()) return true;
  if (stage_ == ChooseTaking) listPlacements(state, taking);

  const auto takesLandmark = [](const Candidate& candidate) { return candidate.move.landmark.has_value(); };
  int next = stage_ + 1;
  if (next == ChooseLandmark && std::ranges::none_of(candidates_, takesLandmark)) ++next;
  if (next == ChooseSpot && taking.kind == Move::Kind::Open) ++next;
  if (next == kStageCount) return true;

  stage_ = static_cast<MoveStage>(next);
  mask_ = {};
  for (const Candidate& candidate : candidates_) mask_[candidate.actions[stage_]] = 1;
  return false;
}

std::vector<int> MoveBuilder::actionsOf(const State& state, const Move& move) {
  int action = takingAction(move);
  while (!choose(state, action)) action = std::ranges::find(candidates_, move, &Candidate::move)->actions[stage_];
  return chosen_;
}

}  // namespace kibitzer::cascadia
