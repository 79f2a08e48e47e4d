// `best` on one thread against the opponents of the strength table, from every seat in turn.
// Usage: dots_strength_bench NAME [GAMES [SEED [WORK]]]
// WORK, in positions a move, replaces the time, for a run that repeats or a machine that is busy.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>

#include "dots/game.h"
#include "dots/graph/choices.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/solver/analysis.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

struct Contest {
  std::string_view name;
  Grid grid;
  int players;
  double seconds;
  int games;
  /// When the opponent gives up greedy play for perfect play.
  bool (*wakes)(const Board&);
};

bool never(const Board& /*board*/) { return false; }

constexpr std::array<Contest, 6> kContests{{
    {"5x5", {5, 5}, 2, 0.25, 100, [](const Board& board) { return board.grid().lines() - board.linesLeft() >= 22; }},
    {"7x7", {7, 7}, 2, 0.25, 40, [](const Board& board) { return board.lineKinds().safe.size() <= 4; }},
    {"9x9", {9, 9}, 2, 0.05, 20, never},
    {"13x13", {13, 13}, 2, 0.05, 10, never},
    {"25x25", {25, 25}, 2, 0.05, 2, never},
    {"three", {5, 5}, 3, 0.1, 60, never},
}};

Line perfectLine(const Board& board, Solver& solver) {
  Analysis analysis(board, Analysis::Scope::SensibleLines, solver, nullptr);
  if (analysis.options().size() > 1) analysis.solve({});
  return analysis.bestProved().line;
}

void play(const Contest& contest, int games, uint64_t seed, uint64_t work) {
  const std::unique_ptr<Bot> bot = game().makeBot({"best"});
  const auto solver = makeSolver(size_t{2} << 30);
  int wins = 0;
  int ties = 0;
  double slowest = 0;
  for (int round = 0; round < games; ++round) {
    const int seat = round % contest.players;
    Random random(deriveSeed(seed, round));
    Effort effort;
    if (work > 0) effort.work = work;
    if (work == 0) effort.seconds = contest.seconds;
    effort.seed = random.next();
    effort.explain = false;
    Board board(contest.grid, contest.players);
    solver->clear();
    for (bool awake = false; !board.over();) {
      awake = awake || contest.wakes(board);
      if (board.turn() != seat) {
        board.play(awake ? perfectLine(board, *solver) : greedyLine(board, random));
        continue;
      }
      const std::clock_t start = std::clock();
      const Advice advice = bot->advise(DotsPosition({board, {}}), effort);
      slowest = std::max(slowest, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
      board.play(readLine(board, advice.moves.front().move));
    }
    wins += board.margin(seat) > 0 ? 1 : 0;
    ties += board.margin(seat) == 0 ? 1 : 0;
    fmt::print(stderr, "{:+} ", board.margin(seat));
  }
  const double share = static_cast<double>(wins) / games;
  fmt::print("\n{}: {} wins and {} ties in {} games, {:.0f}% ± {:.0f}; slowest move {:.3f} s of processor time\n",
             contest.name, wins, ties, games, 100 * share, 100 * std::sqrt(share * (1 - share) / games), slowest);
}

}  // namespace
}  // namespace kibitzer::dots

int main(int argc, char** argv) {
  using namespace kibitzer;
  const auto number = [&](int index, int usual) {
    return argc > index ? text::toInteger(argv[index]).value_or(0) : usual;
  };
  for (const dots::Contest& contest : dots::kContests) {
    if (argc < 2 || contest.name != argv[1] || number(2, 1) < 1) continue;
    dots::play(contest, static_cast<int>(number(2, contest.games)), number(3, 1), number(4, 0));
    return 0;
  }
  fmt::print(stderr, "usage: dots_strength_bench 5x5|7x7|9x9|13x13|25x25|three [GAMES [SEED [WORK]]]\n");
  return 2;
}
