#include "cascadia/engine/first_look.h"

#include <algorithm>

#include "cascadia/engine/brute.h"

namespace kibitzer::cascadia {
namespace {

/// How many of the highest scoring drafts are added on a board that is too wide for the evaluator to propose them all.
constexpr size_t kDraftsOfAWideBoard = 600;

}  // namespace

std::vector<ValuedDraft> otherDrafts(const State& state, Evaluator& evaluator, std::span<const ValuedDraft> known,
                                     size_t most) {
  std::vector<ValuedDraft> drafts;
  for (const auto& [move, score] : bruteRanking(state, 0)) {
    if (drafts.size() == most) break;
    if (std::ranges::count(known, move, &ValuedDraft::move) != 0) continue;
    const float toCome = kPointsPerTurn * static_cast<float>(state.mover().turnsLeft() - 1);
    drafts.push_back(
        {move, move.kind == Move::Kind::Draft ? evaluator.value(move) : Value{static_cast<float>(score) + toCome}});
  }
  return drafts;
}

FirstLook FirstLook::at(const State& state, Evaluator& evaluator) {
  FirstLook look{{}, evaluator.replacements(state.cleared, Breadth::Full)};
  if (evaluator.bestDraft(Breadth::Full)) look.shortlist = evaluator.candidates();
  if (look.shortlist.empty() || !evaluator.seesEveryDraft()) {
    for (ValuedDraft& draft : look.shortlist) draft.value = evaluator.value(draft.move);
    std::ranges::copy(otherDrafts(state, evaluator, look.shortlist, kDraftsOfAWideBoard),
                      std::back_inserter(look.shortlist));
  }
  std::ranges::stable_sort(look.shortlist, std::greater{}, [](const ValuedDraft& draft) { return draft.value.sum(); });
  return look;
}

void FirstLook::include(const Move& move, Evaluator& evaluator) {
  if (move.kind == Move::Kind::Draft && std::ranges::count(shortlist, move, &ValuedDraft::move) == 0)
    shortlist.push_back({move, evaluator.value(move)});
}

}  // namespace kibitzer::cascadia
