#include "dots/engine/traps.h"

#include <algorithm>

namespace kibitzer::dots {
namespace {

/// Each reply is played on from this often, if there is time.
constexpr int kRounds = 6;
/// What a slip that leaves the result as it was counts for, beside one that changes it.
constexpr float kForASlip = 0.02F;

struct Child {
  Graph graph;
  Capturable given;
};

/// Those that give away least come first, and equal ones are in random order.
std::vector<Child> childrenOf(const Graph& graph, Random& random) {
  std::vector<Child> children;
  graph.forEachCut([&](Cut cut) {
    Child& child = children.emplace_back(Child{graph, {}});
    child.given = child.graph.play(cut);
  });
  random.shuffle(children);
  std::ranges::stable_sort(children, {}, [](const Child& child) { return child.given.boxes; });
  return children;
}

/// Games between a perfect player and a fallible one, who moves at random among the moves that give away least. Whether
/// to take or to decline is seldom hard to see, so both get that right.
class Playouts {
 public:
  Playouts(Solver& solver, Random& random, const Limit& limit) : solver_(solver), random_(random), limit_(limit) {}

  /// A graph with what is proved of it, for its mover.
  struct State {
    Graph graph;
    int value;
    int lead;
    bool fallible;
  };

  /// Once the limit has come, no answer means anything.
  bool gaveUp() const { return gaveUp_; }

  /// After the taker has done the better of taking all and declining.
  State afterTaking(const Child& offer, int takersLead, bool takerIsFallible) {
    const Bounds rest = solver_.value(offer.graph, limit_);
    gaveUp_ |= !rest.exact();
    const int lead = takersLead + offer.given.boxes;
    if (offer.given.worth(rest.low) == offer.given.boxes + rest.low)
      return {offer.graph, rest.low, lead, takerIsFallible};
    return {offer.graph, rest.low, 2 * offer.given.declinable - lead, !takerIsFallible};
  }

  std::vector<Child> naturalMoves(const Graph& graph) {
    std::vector<Child> children = childrenOf(graph, random_);
    const int least = children.empty() ? 0 : children.front().given.boxes;
    std::erase_if(children, [&](const Child& child) { return child.given.boxes > least; });
    return children;
  }

  /// Whether a move of the fallible player gives up a win or a tie.
  bool spoils(const State& state, const Child& move) {
    const int margin = state.lead + state.value;
    return margin >= 0 && !reaches(move, (margin > 0 ? 1 : 0) - state.lead);
  }

  /// What the fallible player's mistakes come to, from a move of theirs to the end of the game.
  float mistakesFrom(const State& state, const Child& move) {
    if (spoils(state, move)) return 1;
    const float slip = reaches(move, state.value) ? 0 : kForASlip;
    return slip + mistakesIn(afterTaking(move, -state.lead, false));
  }

  float mistakesIn(const State& state) {
    if (gaveUp_ || state.graph.boxes() == 0) return 0;
    if (state.fallible) return mistakesFrom(state, naturalMoves(state.graph).front());
    for (const Child& move : childrenOf(state.graph, random_)) {
      if (reaches(move, state.value)) return mistakesIn(afterTaking(move, -state.lead, true));
    }
    return 0;
  }

 private:
  bool reaches(const Child& move, int target) {
    const int boxes = move.graph.boxes();
    const Bounds wanted = move.given.restValuesAtMost(-roundUpToParity(target, boxes + move.given.boxes), boxes);
    const auto isAtLeast = [&](int least) {
      const auto bounds = solver_.test(move.graph, least, limit_);
      gaveUp_ |= !bounds;
      return bounds && bounds->low >= least;
    };
    return !wanted.empty() && !isAtLeast(wanted.high + 2) && isAtLeast(wanted.low);
  }

  Solver& solver_;
  Random& random_;
  const Limit& limit_;
  bool gaveUp_ = false;
};

/// One of the best lines, with the mean of its playouts.
struct Candidate {
  const Analysis::Option* option;
  Trap trap;
  float mistakes = 0;
  int rounds = 0;

  float merit() const { return rounds == 0 ? 0 : mistakes / static_cast<float>(rounds); }
};

/// Plays on once from each natural reply.
void playRound(Candidate& candidate, const Analysis& analysis, Playouts& playouts) {
  const Analysis::Option& option = *candidate.option;
  const Playouts::State state =
      playouts.afterTaking({analysis.restOf(option).graph, option.capturable},
                           option.keepsTurn ? option.marginSoFar : -option.marginSoFar, !option.keepsTurn);
  Trap trap{option.line};
  float mistakes = 0;
  if (state.fallible) {
    for (const Child& reply : playouts.naturalMoves(state.graph)) {
      ++trap.replies;
      trap.wrongReplies += playouts.spoils(state, reply) ? 1 : 0;
      mistakes += playouts.mistakesFrom(state, reply);
    }
  } else {
    mistakes = playouts.mistakesIn(state);
  }
  if (playouts.gaveUp()) return;
  candidate.trap = trap;
  candidate.mistakes += mistakes / static_cast<float>(std::max(1, trap.replies));
  ++candidate.rounds;
}

}  // namespace

std::optional<Trap> findTrap(Analysis& analysis, Solver& solver, Random& random, const Limit& limit) {
  std::vector<const Analysis::Option*> options;
  for (const Analysis::Option& option : analysis.sensibleOptions()) options.push_back(&option);
  std::ranges::stable_sort(options, {}, [](const Analysis::Option* option) { return option->capturable.boxes; });
  if (options.size() < 2) return std::nullopt;

  Playouts playouts(solver, random, limit);
  std::vector<Candidate> candidates;
  for (const Analysis::Option* option : options) {
    const auto same = [&](const Candidate& other) {
      return other.option->rest == option->rest && other.option->keepsTurn == option->keepsTurn;
    };
    if (std::ranges::any_of(candidates, same) || analysis.reaches(*option, analysis.value().low, limit) != true)
      continue;
    playRound(candidates.emplace_back(Candidate{option, {option->line}}), analysis, playouts);
  }
  for (int round = 1; round < kRounds && candidates.size() > 1; ++round) {
    for (Candidate& candidate : candidates) playRound(candidate, analysis, playouts);
  }
  const auto best = std::ranges::max_element(candidates, {}, &Candidate::merit);
  return best == candidates.end() || best->merit() == 0 ? std::nullopt : std::optional(best->trap);
}

}  // namespace kibitzer::dots
