#include "dots/bots/best.h"

#include <algorithm>

#include "core/cpu.h"
#include "dots/engine/many_players.h"
#include "dots/engine/move_search.h"
#include "dots/graph/choices.h"
#include "dots/position.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kMostNimstringBytes = size_t{32} << 20;

class BestBot final : public Bot {
 public:
  BestBot(Models models, SolverFactory solverFactory)
      : models_(std::move(models)), solverFactory_(std::move(solverFactory)) {}

  Advice advise(const Position& position, const Effort& effort) override {
    const Board& board = boardOf(position);
    if (board.over()) return {};
    if (board.players() > 2) return adviseAmongMany(board, effort);
    if (!effort.explain && effort.moves == 1) {
      // Nobody will read the value of a box that is plainly to be taken.
      if (const auto capture = freeCapture(board)) return {{rateAtOnce(board, *capture, effort)}, 1};
    }
    prepareTables(effort);
    return searchMove(board, effort, {*models_.network, *solver_, *nimstring_, memory_ / 4});
  }

 private:
  /// What was proved for one move helps with the next, but must not change an answer that has to repeat.
  void prepareTables(const Effort& effort) {
    const size_t memory = effort.memoryMiB.value_or(usualEngineMemoryMiB()) << 20;
    if (!solver_ || memory != memory_) {
      solver_.reset();
      solver_ = solverFactory_(memory / 8 * 5, models_.ordering);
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

  Models models_;
  SolverFactory solverFactory_;
  size_t memory_ = 0;
  std::unique_ptr<Solver> solver_;
  std::unique_ptr<Nimstring> nimstring_;
};

}  // namespace

size_t usualEngineMemoryMiB() { return std::min<size_t>(448, spareMemoryMiB()); }

std::unique_ptr<Bot> makeBestBot(Models models, SolverFactory solverFactory) {
  return std::make_unique<BestBot>(std::move(models), std::move(solverFactory));
}

}  // namespace kibitzer::dots
