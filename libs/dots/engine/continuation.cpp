#include "dots/engine/continuation.h"

#include <algorithm>

#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"

namespace kibitzer::dots {
namespace {

/// For a proof that would be welcome, but that the play does not depend on.
constexpr uint64_t kBriefWork = 3000;
constexpr uint64_t kWorkOfAnEstimate = 400;

}  // namespace

Continuations::Continuations(Solver& solver, const Book* book, const SearchTools* tools, Limit limit)
    : solver_(solver), book_(book), tools_(tools), limit_(limit), examinedBefore_(solver.examined()) {}

std::vector<Line> Continuations::within(const Board& board, Line line, Bounds proved) {
  return playOut(board, line, proved, proved, 0);
}

std::vector<Line> Continuations::fitting(const Board& board, Line line, double margin) {
  constexpr int kTries = 3;
  const int boxes = board.grid().boxes();
  const Bounds wanted = margin >= 0.5 ? Bounds{1, boxes} : margin <= -0.5 ? Bounds{-boxes, -1} : Bounds{-1, 1};
  std::vector<Line> play;
  for (int seed = 0; seed < kTries && play.empty(); ++seed) play = playOut(board, line, {-boxes, boxes}, wanted, seed);
  return play;
}

std::vector<Line> Continuations::playOut(Board board, Line line, Bounds proved, Bounds wanted, uint64_t seed) {
  const int mover = board.turn();
  std::vector<Line> play;
  for (board.play(line); !board.over(); board.play(play.back())) {
    const std::optional<Line> next = nextLine(board, board.turn() == mover ? proved : -proved, seed);
    if (!next) return {};
    play.push_back(*next);
  }
  return board.margin(mover) >= wanted.low && board.margin(mover) <= wanted.high ? play : std::vector<Line>();
}

std::optional<Line> Continuations::nextLine(const Board& board, Bounds proved, uint64_t seed) {
  if (limit_.reached(spent())) return std::nullopt;
  if (const auto capture = freeCapture(board)) return capture;
  overhead_ += board.linesLeft() * board.grid().boxes() / 4;
  if (isQuickToTry(graphAfterCaptures(board)) || proved.exact()) {
    Analysis analysis(board, Analysis::Scope::SensibleLines, solver_, book_);
    if (analysis.options().size() == 1) return analysis.options().front().line;
    if (proved.exact()) return lineReaching(analysis, proved.low);
    if (likelyWork(analysis.graph()) < 10 * kBriefWork && analysis.solve(atMost(kBriefWork)))
      return lineReaching(analysis, analysis.value().low);
    if (proved.low >= 0) return lineReaching(analysis, proved.low);
  }
  if (tools_ == nullptr) return std::nullopt;
  Effort effort;
  effort.work = kWorkOfAnEstimate;
  effort.seed = seed;
  Budget budget(effort);
  // The network takes several times as long over a position as the solver does.
  overhead_ += 8 * kWorkOfAnEstimate;
  return estimateLines(board, effort, *tools_, 1, budget).lines.front().line;
}

// Of the lines that do, people would expect the one that gives away least.
std::optional<Line> Continuations::lineReaching(Analysis& analysis, int target) {
  if (analysis.anyReaches(target, atMost(limit_.examined)) != true) return std::nullopt;
  const auto given = [](const Analysis::Option& option) { return option.keepsTurn ? 0 : option.capturable.boxes; };
  const Analysis::Option* chosen = &analysis.bestProved();
  const Limit brief = atMost(kBriefWork);
  for (const Analysis::Option& option : analysis.sensibleOptions()) {
    if (given(option) < given(*chosen) && analysis.reaches(option, target, brief) == true) chosen = &option;
  }
  return chosen->line;
}

Limit Continuations::atMost(uint64_t work) const {
  const uint64_t left = limit_.examined - std::min(limit_.examined, spent());
  return {limit_.deadline, solver_.examined() + std::min({work, left, UINT64_MAX / 2})};
}

}  // namespace kibitzer::dots
