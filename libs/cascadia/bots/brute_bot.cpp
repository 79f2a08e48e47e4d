#include "cascadia/bots/brute_bot.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <utility>

#include "cascadia/bots/advice_builder.h"
#include "cascadia/display/wording.h"
#include "cascadia/engine/brute.h"
#include "cascadia/position.h"

namespace kibitzer::cascadia {
namespace {

std::string fate(const ScoredMove& entry, const ScoredMove& best) {
  if (entry.move == best.move) return "Kept";
  if (entry.score < best.score) return fmt::format("Dropped, {} short", best.score - entry.score);
  return entry.move.split() && !best.move.split() ? "Dropped, level but for a nature token" : "Dropped on a tie-break";
}

/// There are thousands of drafts, so each choice of tile and token is told by its best.
void trace(const CascadiaPosition& position, const Effort& effort) {
  const State& state = position.state();
  const std::vector<ScoredMove> ranking = bruteRanking(state, effort.seed);
  const ScoredMove& best = ranking.front();
  if (best.move.kind != Move::Kind::Draft)
    return effort.trace({"choice", position.spell(best.move), "No draft is legal."});
  const Score before = scoreSeat(state.rules, state.mover());
  effort.trace(
      {"candidate set", "", fmt::format("{} drafts: every tile, token, cell, turning and place.", ranking.size())});
  effort.trace({"objective", "", fmt::format("The base score right after the draft; it is {} now.", before.base())});
  const auto pairOf = [](const ScoredMove& entry) { return entry.move.tileSlot * kSlots + entry.move.tokenSlot; };
  std::array<bool, size_t{kSlots} * kSlots> told{};
  for (const ScoredMove& entry : ranking) {
    if (std::exchange(told[pairOf(entry)], true)) continue;
    effort.trace({"candidate", position.spell(entry.move),
                  fmt::format("{}: the best of {} with this pair scores {} ({}).", fate(entry, best),
                              std::ranges::count(ranking, pairOf(entry), pairOf), entry.score,
                              gainsInWords(before, scoreAfter(state, entry.move)))});
  }
  effort.trace({"choice", position.spell(best.move), fmt::format("No draft scores more than {}.", best.score)});
}

class BruteBot final : public Bot {
 public:
  Advice advise(const Position& any, const Effort& effort) override {
    const CascadiaPosition& position = CascadiaPosition::playable(any);
    const State& state = position.state();
    Advice advice;
    if (state.over()) return advice;
    const AdviceBuilder builder(position, effort);
    if (effort.trace) trace(position, effort);
    if (effort.moves <= 1) {
      const BruteChoice choice = bruteChoice(state, effort.seed);
      advice.examined = choice.drafts;
      advice.moves.emplace_back(builder.rated(choice.best.move, choice.best.score));
      return advice;
    }
    const std::vector<ScoredMove> ranking = bruteRanking(state, effort.seed);
    advice.examined = ranking[0].move.kind == Move::Kind::Draft ? ranking.size() : 0;
    for (const auto& [move, score] : std::span(ranking).first(std::min<size_t>(ranking.size(), effort.moves)))
      advice.moves.emplace_back(builder.rated(move, score));
    return advice;
  }
};

}  // namespace

std::unique_ptr<Bot> makeBruteBot() { return std::make_unique<BruteBot>(); }

}  // namespace kibitzer::cascadia
