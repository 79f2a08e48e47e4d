#include "dots/bots/best.h"

#include <algorithm>

#include "dots/engine/chain_theory.h"
#include "dots/engine/many_players.h"
#include "dots/engine/move_search.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/position.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kMostNimstringBytes = size_t{8} << 20;

Advice adviseByChains(const Board& board, const Effort& effort, Nimstring& nimstring) {
  Budget budget(effort);
  Random random = randomFor(board, effort);
  const bool known = controlIsKnown(board, nimstring, 0.5, budget);
  Advice advice;
  for (const LineEstimate& estimate : estimateByChains(board, known ? &nimstring : nullptr, random, 0.9, budget)) {
    if (std::ssize(advice.moves) == effort.moves) break;
    RatedMove& rated =
        advice.moves.emplace_back(rateLine(board, estimate.line, estimate.margin, ValueKind::Estimate, effort));
    if (effort.explain && estimate.winsControl) rated.reason += " By the nimstring values it wins control.";
  }
  advice.examined = budget.spent();
  return advice;
}

class BestBot final : public Bot {
 public:
  BestBot(std::shared_ptr<const Model> model, SolverFactory solverFactory)
      : model_(std::move(model)), solverFactory_(std::move(solverFactory)) {}

  Advice advise(const Position& position, const Effort& effort) override {
    const Board& board = boardOf(position);
    if (board.over()) return {};
    if (board.players() > 2) return adviseAmongMany(board, effort);
    if (!effort.explain && effort.moves == 1) {
      // Nobody will read the value of a box that is plainly to be taken.
      if (const auto capture = freeCapture(board)) return {{rateAtOnce(board, *capture, effort)}, 1};
    }
    prepareTables(effort);
    if (!fitsGraph(board)) return adviseByChains(board, effort, *nimstring_);
    return searchMove(board, effort, {*model_, *solver_, *nimstring_, memory_ / 4});
  }

 private:
  /// What was proved for one move helps with the next, but must not change an answer that has to repeat.
  void prepareTables(const Effort& effort) {
    const size_t memory = effort.memoryMiB.value_or(kEngineMemoryMiB) << 20;
    if (!solver_ || memory != memory_) {
      solver_.reset();
      solver_ = solverFactory_(memory / 8 * 5, model_);
      memory_ = memory;
    } else if (effort.work || !solver_->hasRoomFor(effort.seconds)) {
      solver_->clear();
    }
    if (!nimstring_ || effort.work) {
      nimstring_ = std::make_unique<Nimstring>(std::min(memory / 16, kMostNimstringBytes));
    }
    solver_->resetMoveOrder();
    solver_->setThreads(effort.sharingThreads());
  }

  std::shared_ptr<const Model> model_;
  SolverFactory solverFactory_;
  size_t memory_ = 0;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<Nimstring> nimstring_;
};

}  // namespace

std::unique_ptr<Bot> makeBestBot(std::shared_ptr<const Model> model, SolverFactory solverFactory) {
  return std::make_unique<BestBot>(std::move(model), std::move(solverFactory));
}

}  // namespace kibitzer::dots
