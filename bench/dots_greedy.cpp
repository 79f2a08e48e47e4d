// Greedy 5x5 games on bitboards, beside the plain twin.
#include <benchmark/benchmark.h>

#include "core/cpu.h"
#include "dots/graph/choices.h"
#include "dots/plain_board.h"

namespace kibitzer::dots {
namespace {

void greedyGames(benchmark::State& state) {
  Random random(1);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(withBestCpu([&] {
      Board board({5, 5}, 2);
      while (!board.over()) board.play(greedyLine(board, random));
      return board.score(0);
    }));
  }
  state.SetItemsProcessed(state.iterations());
}

void plainGreedyGames(benchmark::State& state) {
  Random random(1);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(withBestCpu([&] {
      plain::Board board(5, 5, 2);
      for (auto lines = board.greedyChoices(); !lines.empty(); lines = board.greedyChoices()) {
        board.play(lines[random.below(static_cast<int>(lines.size()))]);
      }
      return board.scores[0];
    }));
  }
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK(greedyGames);
BENCHMARK(plainGreedyGames);

}  // namespace
}  // namespace kibitzer::dots
