// What `best` says of 5x5 positions in 0.1 s, beside what a long solve then proves.
// Usage: dots_estimates_bench [POSITIONS [SEED [LEAST_LINES]]]
// The positions have 14 to 18 lines, or LEAST_LINES and up to four more. The lines are greedy's, but that in every
// third position the last is the engine's own, since after random lines alone the mover nearly always wins.
#include <fmt/core.h>

#include <cmath>

#include "dots/bots/best.h"
#include "dots/graph/choices.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/solver/analysis.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

struct Tally {
  int count = 0;
  int hits = 0;
  double said = 0;

  void add(bool hit, double chance = 0) {
    ++count;
    hits += hit ? 1 : 0;
    said += chance;
  }
  std::string text() const {
    const double share = static_cast<double>(hits) / std::max(1, count);
    return fmt::format("{} of {}, {:.0f}% ± {:.0f}", hits, count, 100 * share,
                       100 * std::sqrt(share * (1 - share) / std::max(1, count)));
  }
};

/// By a new bot, which has proved nothing yet.
Advice adviceOn(const Board& board) {
  Effort effort;
  effort.seconds = 0.1;
  effort.explain = false;
  return makeBestBot()->advise(DotsPosition({board, {}}), effort);
}

void measure(int positions, uint64_t seed, int leastLines) {
  const auto solver = makeSolver(size_t{4} << 30);
  Tally named;
  Tally played;
  std::array<Tally, 5> byChance;
  for (int index = 0; index < positions; ++index) {
    Random random(deriveSeed(seed, index));
    const bool enginesLast = index % 3 == 0;
    Board board({5, 5}, 2);
    for (int line = enginesLast ? 1 : 0; line < leastLines + index % 5; ++line) board.play(greedyLine(board, random));
    if (enginesLast) board.play(readLine(board, adviceOn(board).moves.front().move));
    while (const auto capture = freeCapture(board)) board.play(*capture);
    const RatedMove move = adviceOn(board).moves.front();

    solver->clear();
    Analysis analysis(board, Analysis::Scope::AllLines, *solver, nullptr);
    const auto option = std::ranges::find(analysis.options(), readLine(board, move.move), &Analysis::Option::line);
    const bool lineWins = *analysis.reaches(*option, 1, {});
    const bool wins = *analysis.anyReaches(1, {});
    named.add((*move.win > 0.5) == wins);
    if (wins) played.add(lineWins);
    byChance[std::min(4, static_cast<int>(5 * *move.win))].add(wins, *move.win);
    fmt::print(stderr, "{} lines: chance {:.3f}, wins {:d}, line wins {:d}\n", 60 - board.linesLeft(), *move.win, wins,
               lineWins);
  }
  fmt::print("names the winner: {}\nplays a winning line: {}\n", named.text(), played.text());
  for (const Tally& tally : byChance) {
    if (tally.count > 0) fmt::print("said {:.0f}%: won {}\n", 100 * tally.said / tally.count, tally.text());
  }
}

}  // namespace
}  // namespace kibitzer::dots

int main(int argc, char** argv) {
  const auto number = [&](int index, int usual) {
    return argc > index ? static_cast<int>(kibitzer::text::toInteger(argv[index]).value_or(usual)) : usual;
  };
  kibitzer::dots::measure(number(1, 30), number(2, 1), number(3, 14));
}
