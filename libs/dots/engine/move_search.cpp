#include "dots/engine/move_search.h"

#include <fmt/core.h>

#include <cmath>

#include "dots/engine/continuation.h"
#include "dots/engine/ranking.h"
#include "dots/engine/traps.h"
#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

/// On a large board even setting up the proofs takes milliseconds. Many junctions can be solved only in small parts.
bool isWorthAnAnalysis(const Graph& graph, const Budget& budget) {
  constexpr int kMostJunctionsInASmallPart = 4;
  constexpr double kWorkToSetUp = 300;  // for each pair of junctions
  return isQuickToTry(graph) || (mostJunctionsInAPart(graph) <= kMostJunctionsInASmallPart &&
                                 budget.workLeft() > kWorkToSetUp * graph.junctions() * graph.junctions());
}

RatedMove rated(const Board& board, const RankedLine& ranked, const Effort& effort) {
  RatedMove move = rateLine(board, ranked.line, ranked.margin, ranked.kind, effort);
  move.win = std::round(1000.0 * ranked.chance) / 1000;
  return move;
}

/// The lines that are wanted, out of all of them.
Advice adviceFrom(const Board& board, std::span<const RankedLine> bestFirst, const Effort& effort) {
  Advice advice;
  for (const RankedLine& line : bestFirst.first(std::min<size_t>(bestFirst.size(), effort.moves)))
    advice.moves.push_back(rated(board, line, effort));
  for (const Line line : readLines(board, effort.asked))
    advice.asked.push_back(rated(board, *std::ranges::find(bestFirst, line, &RankedLine::line), effort));
  return advice;
}

Advice adviseByEstimates(const Board& board, const Effort& effort, const SearchTools& tools, Budget& budget) {
  const Estimates estimates = estimateLines(board, effort, tools, 0.95, budget);
  std::vector<RankedLine> lines;
  for (const auto& [line, margin, chance] : estimates.lines)
    lines.push_back({line, margin, chance, ValueKind::Estimate});
  Advice advice = adviceFrom(board, lines, effort);
  advice.examined = budget.spent();
  advice.opinion = estimates.opinion;
  return advice;
}

/// The best line and those that were asked about come first, since the limit may not reach the others.
void addContinuations(const Board& board, Advice& advice, Continuations continuations) {
  const auto add = [&](RatedMove& move, bool ifEstimated) {
    const Line line = readLine(board, move.move);
    const int value = static_cast<int>(move.value);
    if (move.kind == ValueKind::Estimate && !(ifEstimated && advice.opinion)) return;
    const Bounds proved{value, move.kind == ValueKind::Exact ? value : board.grid().boxes()};
    move.continuation =
        lineNames(board.grid(), move.kind == ValueKind::Estimate ? continuations.fitting(board, line, move.value)
                                                                 : continuations.within(board, line, proved));
  };
  add(advice.moves.front(), true);
  for (RatedMove& move : advice.asked) {
    if (move.move == advice.moves.front().move) {
      move = advice.moves.front();
    } else {
      add(move, true);
    }
  }
  constexpr int kMostEstimated = 5;
  for (int rank = 1; rank < std::ssize(advice.moves); ++rank) add(advice.moves[rank], rank < kMostEstimated);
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

class MoveSearch {
 public:
  MoveSearch(const Board& board, const Effort& effort, const SearchTools& tools, Budget& budget)
      : effort_(effort),
        tools_(tools),
        budget_(budget),
        analysis_(board, wantsAllLines(effort) ? Analysis::Scope::AllLines : Analysis::Scope::SensibleLines,
                  tools.solver, &Book::builtIn()),
        seatValue_(bookValueOfSeat(board)) {}

  /// The number that each step takes is its share of the budget that is then left.
  Advice run() {
    if (seatValue_) proveSeatValue(0.9);
    const double proofs = budget_.workLeft() / likelyWork(analysis_.graph());
    // With the value from the book, only a line that reaches it is missing.
    const bool easy = analysis_.value().exact() || proofs > 100;
    if (!proveResult(easy ? 0.5 : 0.01)) {
      // A good order of the lines saves the proof more than it costs, but not if the proof is quick anyway.
      const bool hopeless = proofs < 0.05;
      estimate(hopeless ? 0.95 : std::clamp(0.15 / std::sqrt(proofs), 0.02, 0.5));
      reportInterim();
      if (hopeless) return advice();
      proveResult(share());
      proveResultsOfAsked();
    }
    if (proveMargin(share())) {
      reportInterim();
      proveAsked();
      proveRunnersUp(0.7);
      setTrap(analysis_.value().low > 0 ? 0.1 : effort_.moves > 1 ? 0.6 : 0.9);
      proveRunnersUp(1);
    }
    return advice();
  }

 private:
  template <class Work>
  auto withSolver(double part, Work work) {
    return budget_.spendOn(tools_.solver, part, work);
  }

  void proveSeatValue(double part) {
    withSolver(part, [&](const Limit& limit) { return analysis_.anyReaches(*seatValue_, limit); });
  }

  bool proveResult(double part) {
    return withSolver(part, [&](const Limit& limit) { return analysis_.solveResult(limit); });
  }

  bool proveMargin(double part) {
    return withSolver(part, [&](const Limit& limit) { return analysis_.solve(limit); });
  }

  /// All that is left, unless some must stay for the lines that were asked about.
  double share() const { return effort_.asked.empty() ? 1 : 0.6; }

  template <class Proof>
  void forAskedLines(double part, Proof proof) {
    const std::vector<Line> lines = readLines(analysis_.board(), effort_.asked);
    for (size_t at = 0; at < lines.size(); ++at) {
      const Analysis::Option& option = *std::ranges::find(analysis_.options(), lines[at], &Analysis::Option::line);
      withSolver(part / static_cast<double>(lines.size() - at),
                 [&](const Limit& limit) { return proof(option, limit); });
    }
  }

  void proveResultsOfAsked() {
    forAskedLines(0.7, [&](const auto& option, const Limit& limit) { return analysis_.reaches(option, 1, limit); });
  }

  void proveAsked() {
    forAskedLines(1, [&](const auto& option, const Limit& limit) { return analysis_.solveLine(option, limit); });
  }

  void proveRunnersUp(double part) {
    if (effort_.moves > 1) withSolver(part, [&](const Limit& limit) { return solveBestLines(limit); });
  }

  /// Finds exact values for as many of the best lines as are wanted. Returns whether it finished.
  bool solveBestLines(const Limit& limit) {
    std::vector<int> values;  // falling
    for (const LineEstimate& guess : guesses()) {
      const auto found = std::ranges::find(analysis_.options(), guess.line, &Analysis::Option::line);
      const Analysis::Option& option = *found;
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
    Random random = randomFor(analysis_.board(), effort_);
    trap_ = withSolver(part, [&](const Limit& limit) { return findTrap(analysis_, tools_.solver, random, limit); });
  }

  /// Later proofs try the lines in the order of the estimates.
  void estimate(double part) {
    estimates_ = estimateLines(analysis_.board(), effort_, tools_, part, budget_);
    preferEstimates(*estimates_, analysis_);
  }

  /// For each option at least, best first. Without a search, they are the solver's guesses.
  std::vector<LineEstimate> guesses() const {
    if (estimates_) return estimates_->lines;
    std::vector<LineEstimate> guesses;
    for (const auto& option : analysis_.options()) {
      const float margin = analysis_.estimate(option);
      guesses.push_back({option.line, margin, roughChance(margin, analysis_.board())});
    }
    std::ranges::stable_sort(guesses, std::greater(), &LineEstimate::margin);
    return guesses;
  }

  void reportInterim() const {
    if (effort_.interim) effort_.interim(advice());
  }

  Advice advice() const {
    const auto trapLine = trap_ ? std::optional(trap_->line) : std::nullopt;
    const int goodEnough = std::min(0, seatValue_.value_or(0));
    Advice advice = adviceFrom(analysis_.board(), rankLines(analysis_, guesses(), goodEnough, trapLine), effort_);
    advice.examined = budget_.spent();
    if (RatedMove& best = advice.moves.front();
        effort_.explain && trap_ && trap_->wrongReplies > 0 && readLine(analysis_.board(), best.move) == trapLine) {
      best.reason +=
          fmt::format(" Of {} natural replies, {} would throw that away.", trap_->replies, trap_->wrongReplies);
    }
    advice.opinion = advice.moves.front().kind != ValueKind::Estimate || !estimates_ || estimates_->opinion;
    return advice;
  }

  const Effort& effort_;
  const SearchTools& tools_;
  Budget& budget_;
  Analysis analysis_;
  std::optional<int> seatValue_;
  std::optional<Estimates> estimates_;
  std::optional<Trap> trap_;
};

}  // namespace

Advice searchMove(const Board& board, const Effort& effort, const SearchTools& tools) {
  // The continuations keep within a time, but come on top of a work, so that they never change a repeatable answer.
  constexpr double kShareOfContinuations = 0.15;
  constexpr uint64_t kLeastWorkOfContinuations = 200'000;
  const Deadline deadline = effort.deadline();
  Effort searching = effort;
  if (effort.explain && effort.seconds) searching.seconds = *effort.seconds * (1 - kShareOfContinuations);
  Budget budget(searching);
  Advice advice = isWorthAnAnalysis(graphAfterCaptures(board), budget)
                      ? MoveSearch(board, searching, tools, budget).run()
                      : adviseByEstimates(board, searching, tools, budget);
  if (!effort.explain) return advice;
  const Limit limit{deadline, std::max(kLeastWorkOfContinuations, advice.examined / 4)};
  addContinuations(board, advice, {tools.solver, &Book::builtIn(), &tools, limit});
  return advice;
}

}  // namespace kibitzer::dots
