#include "dots/engine/traps.h"

#include <algorithm>
#include <cmath>

namespace kibitzer::dots {
namespace {

/// Each line is played on from this often, if there is time.
constexpr int kPlayouts = 24;
/// The game may go another way, so a chance that lies a move further on counts for this much less.
constexpr float kDiscount = 0.5F;
/// What a slip that leaves the result as it was counts for, beside one that changes it.
constexpr float kForASlip = 0.02F;

/// The opponent plays the best of this many moves, since the smaller a graph is, the more of it people see through.
double movesThoughtOf(const Graph& graph) { return std::max(1.0, std::exp2((18 - graph.links()) / 1.5)); }

struct Child {
  Graph graph;
  Capturable given;
};

/// Those that give away least come first, and equal ones are in random order.
std::vector<Child> childrenOf(const Graph& graph, Random& random) {
  std::vector<Child> children;
  graph.forEachChild([&](const Graph& child, Capturable given) { children.push_back({child, given}); });
  random.shuffle(children);
  std::ranges::stable_sort(children, {}, [](const Child& child) { return child.given.boxes; });
  return children;
}

/// Games between a perfect player and a fallible one, who thinks only of some of the moves that give away least.
/// Whether to take or to decline is seldom hard to see, so both get that right.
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

  /// The moves that come to the fallible player's mind.
  struct Replies {
    int count = 0;
    int spoiling = 0;  ///< a win or a tie
    int slipping = 0;  ///< these lose some of the margin, and include those that spoil
  };
  Replies repliesIn(const State& state) {
    const std::vector<Child> moves = childrenOf(state.graph, random_);
    const int margin = state.lead + state.value;
    Replies replies;
    for (const Child& move : moves) {
      if (move.given.boxes > moves.front().given.boxes) break;
      ++replies.count;
      if (reaches(move, state.value)) continue;
      ++replies.slipping;
      replies.spoiling += margin >= 0 && !reaches(move, (margin > 0 ? 1 : 0) - state.lead) ? 1 : 0;
    }
    return replies;
  }

  /// The chance of a mistake, along one way to the end on which both players find best moves.
  float mistakesIn(const State& state) {
    if (gaveUp_ || state.graph.boxes() == 0) return 0;
    float now = 0;
    if (state.fallible) {
      const Replies replies = repliesIn(state);
      const auto chanceOfOnly = [&](int wrong) {
        return static_cast<float>(std::pow(1.0 * wrong / replies.count, movesThoughtOf(state.graph)));
      };
      now = (1 - kForASlip) * chanceOfOnly(replies.spoiling) + kForASlip * chanceOfOnly(replies.slipping);
    }
    for (const Child& move : childrenOf(state.graph, random_)) {
      if (reaches(move, state.value))
        return now + (1 - now) * kDiscount * mistakesIn(afterTaking(move, -state.lead, !state.fallible));
    }
    return now;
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
  Limit limit_;
  bool gaveUp_ = false;
};

/// One of the best lines, with the mean of its playouts.
struct EqualLine {
  const Analysis::Option* option;
  Playouts::State after;
  Playouts::Replies replies = {};
  float mistakes = 0;
  int playouts = 0;

  void playOut(Playouts& games) {
    if (playouts == 0 && after.fallible) replies = games.repliesIn(after);
    const float found = games.mistakesIn(after);
    if (games.gaveUp()) return;
    mistakes += found;
    ++playouts;
  }
  float merit() const { return playouts == 0 ? 0 : mistakes / static_cast<float>(playouts); }
};

}  // namespace

std::optional<Trap> findTrap(Analysis& analysis, Solver& solver, Random& random, const Limit& limit) {
  std::vector<const Analysis::Option*> options;
  for (const Analysis::Option& option : analysis.sensibleOptions()) options.push_back(&option);
  std::ranges::stable_sort(options, {}, [](const Analysis::Option* option) { return option->capturable.boxes; });
  if (options.size() < 2) return std::nullopt;

  Playouts games(solver, random, limit);
  std::vector<EqualLine> candidates;
  for (const Analysis::Option* option : options) {
    const auto same = [&](const EqualLine& other) {
      return other.option->rest == option->rest && other.option->keepsTurn == option->keepsTurn;
    };
    // A chain that is opened before it need be settles the game, and makes the opponent's play easier than it looks.
    const bool settles =
        option->capturable.declinable > 0 && !candidates.empty() && candidates.front().option->capturable.boxes == 0;
    if (settles || std::ranges::any_of(candidates, same) ||
        analysis.reaches(*option, analysis.value().low, limit) != true)
      continue;
    const int takersLead = option->keepsTurn ? option->marginSoFar : -option->marginSoFar;
    const Child offer{analysis.restOf(*option).graph, option->capturable};
    candidates.push_back({option, games.afterTaking(offer, takersLead, !option->keepsTurn)});
    candidates.back().playOut(games);
  }
  for (int round = 1; round < kPlayouts && candidates.size() > 1; ++round) {
    for (EqualLine& candidate : candidates) candidate.playOut(games);
  }
  const auto best = std::ranges::max_element(candidates, {}, &EqualLine::merit);
  if (best == candidates.end() || best->merit() == 0) return std::nullopt;
  return Trap{best->option->line, best->replies.spoiling, best->replies.count};
}

}  // namespace kibitzer::dots
