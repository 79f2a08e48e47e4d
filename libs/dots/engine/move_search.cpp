#include "dots/engine/move_search.h"

#include <fmt/core.h>

#include <cmath>

#include "dots/engine/chain_theory.h"
#include "dots/engine/tree_search.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

constexpr double kUnlimited = 1e18;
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
      if (far != Graph::kNone) ends += (far == Graph::kBorder ? 2 : 1) * (graph.length[slot][junction] < 3 ? 1 : 0.5);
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

}  // namespace

MoveSearch::MoveSearch(const Board& board, const Effort& effort, Solver& solver, Nimstring& nimstring, size_t treeBytes)
    : effort_(effort),
      budget_(effort),
      solver_(solver),
      nimstring_(nimstring),
      treeBytes_(treeBytes),
      analysis_(board, effort.moves > 1 ? Analysis::Scope::AllLines : Analysis::Scope::SensibleLines, solver,
                &Book::builtIn()) {
  if (const auto value = Book::builtIn().find(Board(board.grid(), 2)))
    due_ = moverBegan(board) ? value->low : -value->low;
}

template <class Work>
bool MoveSearch::prove(double part, Work work) {
  const uint64_t before = solver_.examined();
  const bool done = work(budget_.share(part, before));
  budget_.spend(solver_.examined() - before);
  return done;
}

Advice MoveSearch::run() {
  // On a board of the book, the first duty is to keep what the seat is due.
  if (due_) prove(0.9, [&](const Limit& limit) { return analysis_.anyReaches(*due_, limit).has_value(); });
  // How many times over the budget would cover a proof. With the book's value, only a line that reaches it is missing.
  const double cover =
      analysis_.value().exact() ? kUnlimited : budget_.workLeft() / likelyWork(analysis_.rests().front().graph);
  const bool inReach = cover > 0.02;
  const auto settle = [&](const Limit& limit) { return settleResult(limit); };
  if (!prove(cover > 3 ? 0.8 : inReach ? 0.05 : 0.002, settle)) {
    estimate(inReach ? 0.2 : 1);
    if (effort_.interim) effort_.interim(advice());
    if (inReach) prove(1, settle);
  }
  if (!inReach && !estimates_.empty()) return advice();

  if (prove(1, [&](const Limit& limit) { return analysis_.solve(limit); })) {
    if (effort_.interim) effort_.interim(advice());
    const auto runnersUp = [&](const Limit& limit) {
      solveRunnersUp(limit);
      return true;
    };
    prove(0.9, runnersUp);
    prove(0.5, [&](const Limit& limit) {
      if (analysis_.value().low <= 0) trap_ = findTrap(analysis_, solver_, &Book::builtIn(), limit);
      return true;
    });
    prove(1, runnersUp);
  }
  return advice();
}

/// Proves a line that wins, or that none does; and then the same for a tie.
bool MoveSearch::settleResult(const Limit& limit) {
  const auto wins = analysis_.anyReaches(1, limit);
  return wins && (*wins || analysis_.anyReaches(0, limit).has_value());
}

void MoveSearch::estimate(double part) {
  const Board& board = analysis_.board();
  const auto& options = analysis_.options();
  if (analysis_.rests().front().graph.boxes() >= kLeastBoxesForNimstring &&
      controlIsKnown(board, nimstring_, part / 4, budget_)) {
    Random random = randomFor(board, effort_);
    std::vector<float> byLine(kLineIds);
    for (const LineEstimate& estimate : estimateByChains(board, &nimstring_, random, part / 2, budget_)) {
      byLine[estimate.line.id()] = estimate.margin;
    }
    for (const auto& option : options) estimates_.push_back(byLine[option.line.id()]);
  } else if (board.lineKinds().quiet() && sizeOf(analysis_.rests().front().graph) > kMostSizeToJudge) {
    steerTowardsProof();
  } else {
    estimates_ = estimateByTreeSearch(analysis_, solver_, budget_.share(part), treeBytes_, budget_);
  }
  analysis_.prefer(estimates_);
}

/// Where nothing can be judged yet, the best safe line is the one after which a proof comes soonest: the player who is
/// first to see to the end gains by it.
void MoveSearch::steerTowardsProof() {
  Random random = randomFor(analysis_.board(), effort_);
  const float now = complexityOf(analysis_.rests().front().graph);
  for (const auto& option : analysis_.options()) {
    const float gain = now - complexityOf(analysis_.rests()[option.rest].graph) + static_cast<float>(random.unit() / 4);
    estimates_.push_back(static_cast<float>(option.marginSoFar - option.capturable.boxes) + gain / 100);
  }
  budget_.spend(estimates_.size());
}

/// Finds exact values for as many of the best lines as are wanted.
void MoveSearch::solveRunnersUp(const Limit& limit) {
  const auto& options = analysis_.options();
  if (effort_.moves == 1) return;
  std::vector<std::pair<float, size_t>> order;
  for (size_t index = 0; index < options.size(); ++index) order.emplace_back(-guessOf(index), index);
  std::ranges::sort(order);
  std::vector<int> values;  // falling
  for (const auto& [guess, index] : order) {
    const auto& option = options[index];
    if (std::ssize(values) >= effort_.moves) {
      const auto better = analysis_.reaches(option, values[effort_.moves - 1] + 1, limit);
      if (!better) return;
      if (!*better) continue;
    }
    if (!analysis_.solveLine(option, limit)) return;
    const int value = analysis_.bounds(option).low;
    values.insert(std::ranges::upper_bound(values, value, std::greater()), value);
  }
}

float MoveSearch::guessOf(size_t option) const {
  const Bounds bounds = analysis_.bounds(analysis_.options()[option]);
  if (bounds.exact()) return static_cast<float>(bounds.low);
  const float guess = estimates_.empty() ? analysis_.estimate(analysis_.options()[option]) : estimates_[option];
  return std::clamp<float>(guess, bounds.low, bounds.high);
}

Advice MoveSearch::advice() const {
  const auto& options = analysis_.options();
  const Bounds value = analysis_.value();
  const int sure = analysis_.bounds(analysis_.bestProved()).low;
  const auto result = [](int margin) { return std::clamp(margin, -1, 1); };
  // Once a line is proved not to lose, or to keep what is due, no guess comes before it.
  const bool decided = analysis_.solved() || sure >= std::min(0, due_.value_or(0));

  struct Ranked {
    Line line;
    Bounds bounds;
    float margin;
    bool sensible;
  };
  std::vector<Ranked> ranking;
  for (size_t index = 0; index < options.size(); ++index) {
    const Bounds bounds = analysis_.bounds(options[index]) & Bounds{-kMaxBoxes, value.high};
    const float margin = std::min(guessOf(index), static_cast<float>(decided ? sure : value.high));
    ranking.push_back({options[index].line, bounds, margin, options[index].sensible});
  }
  const auto merit = [&](const Ranked& ranked) {
    return std::tuple(ranked.margin, ranked.bounds.low == sure && decided, trap_ && trap_->line == ranked.line,
                      ranked.bounds.exact(), ranked.sensible);
  };
  std::ranges::stable_sort(ranking, std::greater(), merit);
  if (!decided) {
    // A line that may still win is played before any that is proved not to, so it is not rated below them either.
    const auto hope = std::ranges::find_if(ranking, [&](const Ranked& ranked) {
      return ranked.sensible && result(ranked.bounds.high) == result(value.high);
    });
    hope->margin = ranking.front().margin;
    std::rotate(ranking.begin(), hope, hope + 1);
  }

  Advice advice;
  advice.examined = budget_.spent();
  for (const Ranked& ranked : ranking) {
    if (std::ssize(advice.moves) == effort_.moves) break;
    const ValueKind kind = ranked.bounds.exact()                  ? ValueKind::Exact
                           : decided && ranked.bounds.low == sure ? ValueKind::AtLeast
                                                                  : ValueKind::Estimate;
    const float margin = kind == ValueKind::Estimate ? ranked.margin : static_cast<float>(ranked.bounds.low);
    RatedMove& rated = advice.moves.emplace_back(rateLine(analysis_.board(), ranked.line, margin, kind, effort_));
    if (effort_.explain && trap_ && trap_->line == ranked.line) {
      rated.reason +=
          fmt::format(" Of {} natural replies, {} would throw that away.", trap_->replies, trap_->wrongReplies);
    }
  }
  return advice;
}

}  // namespace kibitzer::dots
