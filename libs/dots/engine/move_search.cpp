#include "dots/engine/move_search.h"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "dots/engine/budget.h"
#include "dots/engine/chain_theory.h"
#include "dots/engine/ranking.h"
#include "dots/engine/traps.h"
#include "dots/engine/tree_search.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

/// From here on control is worth enough for nimstring values to be a better guide than the model.
constexpr int kLeastBoxesForNimstring = 40;

/// In a graph larger than this the model's odds say nothing.
constexpr double kMostSizeToJudge = 35;

/// In links, of which a long one counts as half.
double sizeOf(const Graph& graph) {
  double ends = 0;
  graph.forEachJunction([&](int junction) {
    for (int slot = 0; slot < 4; ++slot) {
      const int far = graph.to[slot][junction];
      if (far != Graph::kNone)
        ends += (far == Graph::kBorder ? 2 : 1) * (graph.length[slot][junction] < kLongChain ? 1 : 0.5);
    }
  });
  return ends / 2;
}

/// The positions that a proof in a close game takes, to within a factor of ten or so.
double likelyWork(const Graph& graph) { return 1e6 * std::pow(1.6, sizeOf(graph) - 29); }

/// What stands between a graph and its proof: its size, and the sides that junctions have yet to lose.
float complexityOf(const Graph& graph) {
  double spareSides = 0;
  graph.forEachJunction([&](int junction) { spareSides += graph.to[3][junction] == Graph::kNone ? 1 : 2; });
  return static_cast<float>(sizeOf(graph) + spareSides / 2);
}

/// Whether the mover drew the first line. Counting tells until someone has the two boxes of a possible double-cross.
bool moverBegan(const Board& board) {
  const bool countable = board.score(0) < 2 && board.score(1) < 2;
  return countable ? board.turnsByCounting() % 2 == 0 : board.turn() == 0;
}

/// What perfect play from the empty board gives the mover's seat, if the book knows.
std::optional<int> bookValueOfSeat(const Board& board) {
  const auto value = Book::builtIn().find(Board(board.grid(), 2));
  if (!value) return std::nullopt;
  return moverBegan(board) ? value->low : -value->low;
}

/// How the budget compares with the likely work of a proof.
enum class ProofChance { Hopeless, Slim, Good };

class MoveSearch {
 public:
  MoveSearch(const Board& board, const Effort& effort, const SearchTools& tools)
      : effort_(effort),
        tools_(tools),
        budget_(effort),
        analysis_(board, effort.moves > 1 ? Analysis::Scope::AllLines : Analysis::Scope::SensibleLines, tools.solver,
                  &Book::builtIn()),
        seatValue_(bookValueOfSeat(board)) {}

  /// The number that each step takes is its share of the budget that is then left.
  Advice run() {
    if (seatValue_) proveSeatValue(0.9);
    const ProofChance chance = proofChance();
    if (!proveResult(chance == ProofChance::Good ? 0.8 : chance == ProofChance::Slim ? 0.05 : 0.002)) {
      estimate(chance == ProofChance::Hopeless ? 1 : 0.2);
      reportInterim();
      if (chance == ProofChance::Hopeless) return advice();
      proveResult(1);
    }
    if (proveMargin(1)) {
      reportInterim();
      proveRunnersUp(0.9);
      if (analysis_.value().low <= 0) setTrap(0.5);
      proveRunnersUp(1);
    }
    return advice();
  }

 private:
  template <class Work>
  auto withSolver(double part, Work work) {
    return budget_.spendOn(tools_.solver, part, work);
  }

  ProofChance proofChance() const {
    // With the value from the book, only a line that reaches it is missing.
    if (analysis_.value().exact()) return ProofChance::Good;
    const double proofs = budget_.workLeft() / likelyWork(analysis_.graph());
    return proofs > 3 ? ProofChance::Good : proofs > 0.02 ? ProofChance::Slim : ProofChance::Hopeless;
  }

  void proveSeatValue(double part) {
    withSolver(part, [&](const Limit& limit) { return analysis_.anyReaches(*seatValue_, limit); });
  }

  /// Proves a line that wins, or that none does; and then the same for a tie. Returns whether it finished.
  bool proveResult(double part) {
    return withSolver(part, [&](const Limit& limit) {
      const auto wins = analysis_.anyReaches(1, limit);
      return wins && (*wins || analysis_.anyReaches(0, limit).has_value());
    });
  }

  bool proveMargin(double part) {
    return withSolver(part, [&](const Limit& limit) { return analysis_.solve(limit); });
  }

  void proveRunnersUp(double part) {
    if (effort_.moves > 1) withSolver(part, [&](const Limit& limit) { return solveBestLines(limit); });
  }

  /// Finds exact values for as many of the best lines as are wanted. Returns whether it finished.
  bool solveBestLines(const Limit& limit) {
    const std::vector<float> guessed = guesses();
    std::vector<size_t> order(guessed.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](size_t index) { return guessed[index]; });
    std::vector<int> values;  // falling
    for (const size_t index : order) {
      const auto& option = analysis_.options()[index];
      if (std::ssize(values) >= effort_.moves) {
        const auto better = analysis_.reaches(option, values[effort_.moves - 1] + 1, limit);
        if (!better) return false;
        if (!*better) continue;
      }
      if (!analysis_.solveLine(option, limit)) return false;
      const int value = analysis_.bounds(option).low;
      values.insert(std::ranges::upper_bound(values, value, std::greater()), value);
    }
    return true;
  }

  void setTrap(double part) {
    trap_ = withSolver(part,
                       [&](const Limit& limit) { return findTrap(analysis_, tools_.solver, &Book::builtIn(), limit); });
  }

  /// Later proofs try the lines in the order of the estimates.
  void estimate(double part) {
    const Board& board = analysis_.board();
    if (analysis_.graph().boxes() >= kLeastBoxesForNimstring &&
        controlIsKnown(board, tools_.nimstring, part / 4, budget_)) {
      estimateByControl(part / 2);
    } else if (board.lineKinds().quiet() && sizeOf(analysis_.graph()) > kMostSizeToJudge) {
      steerTowardsProof();
    } else {
      estimates_ = estimateByTreeSearch(analysis_, tools_, part, budget_);
    }
    analysis_.prefer(estimates_);
  }

  void estimateByControl(double part) {
    Random random = randomFor(analysis_.board(), effort_);
    std::vector<float> byLine(kLineIds);
    for (const LineEstimate& estimate : estimateByChains(analysis_.board(), &tools_.nimstring, random, part, budget_)) {
      byLine[estimate.line.id()] = estimate.margin;
    }
    for (const auto& option : analysis_.options()) estimates_.push_back(byLine[option.line.id()]);
  }

  /// Where nothing can be judged yet, the best safe line is the one after which a proof comes soonest: the player who
  /// is first to see to the end gains by it.
  void steerTowardsProof() {
    Random random = randomFor(analysis_.board(), effort_);
    const float now = complexityOf(analysis_.graph());
    for (const auto& option : analysis_.options()) {
      const float gain = now - complexityOf(analysis_.restOf(option).graph) + static_cast<float>(random.unit() / 4);
      estimates_.push_back(static_cast<float>(option.marginSoFar - option.capturable.boxes) + gain / 100);
    }
    budget_.spend(estimates_.size());
  }

  /// A margin for each option, within its proved bounds.
  std::vector<float> guesses() const {
    std::vector<float> margins;
    for (const auto& option : analysis_.options()) {
      const Bounds bounds = analysis_.bounds(option);
      const float guess = estimates_.empty() ? analysis_.estimate(option) : estimates_[margins.size()];
      margins.push_back(std::clamp<float>(guess, bounds.low, bounds.high));
    }
    return margins;
  }

  void reportInterim() const {
    if (effort_.interim) effort_.interim(advice());
  }

  Advice advice() const {
    const auto trapLine = trap_ ? std::optional(trap_->line) : std::nullopt;
    const int goodEnough = std::min(0, seatValue_.value_or(0));
    Advice advice;
    advice.examined = budget_.spent();
    for (const auto& [line, margin, kind] : rankLines(analysis_, guesses(), goodEnough, trapLine)) {
      if (std::ssize(advice.moves) == effort_.moves) break;
      RatedMove& rated = advice.moves.emplace_back(rateLine(analysis_.board(), line, margin, kind, effort_));
      if (effort_.explain && line == trapLine) {
        rated.reason +=
            fmt::format(" Of {} natural replies, {} would throw that away.", trap_->replies, trap_->wrongReplies);
      }
    }
    return advice;
  }

  const Effort& effort_;
  const SearchTools& tools_;
  Budget budget_;
  Analysis analysis_;
  std::optional<int> seatValue_;
  std::vector<float> estimates_;  ///< one for each option, or none
  std::optional<Trap> trap_;
};

}  // namespace

Advice searchMove(const Board& board, const Effort& effort, const SearchTools& tools) {
  return MoveSearch(board, effort, tools).run();
}

}  // namespace kibitzer::dots
