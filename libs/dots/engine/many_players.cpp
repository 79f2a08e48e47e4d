#include "dots/engine/many_players.h"

#include <fmt/core.h>

#include <cmath>

#include "core/cpu.h"
#include "dots/engine/successive_halving.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

constexpr int kMostPlayouts = 200'000;
constexpr int kPlayoutsForEachLineLeft = 4'000;
/// An only candidate is played out just so that its value means something.
constexpr int kPlayoutsToExplain = 200;
/// With more safe lines than this, one is as good as another for all that playouts can tell.
constexpr int kMostSafeLinesToJudge = 40;
constexpr int kOpeningsCompared = 16;

/// Like the greedy bot, but of the runs that it looks at it opens the shortest.
Line carefulLine(const Board& board, Random& random) {
  const LineKinds kinds = board.lineKinds();
  if (kinds.closing.size() > 0 || kinds.safe.size() > 0) return greedyLine(board, random);
  const int count = kinds.offering.size();
  const int first = random.below(count);
  const int looks = std::min(count, kOpeningsCompared);
  Line best = kinds.offering.at(first);
  for (int look = 1, shortest = runLength(board, best); look < looks && shortest > 1; ++look) {
    const Line line = kinds.offering.at((first + look * count / looks) % count);
    if (const int length = runLength(board, line); length < shortest) {
      best = line;
      shortest = length;
    }
  }
  return best;
}

struct Tally {
  double playouts = 0;
  double wins = 0;  ///< a shared first place is shared out
  double margins = 0;

  double merit() const { return playouts == 0 ? -1 : (wins + margins / 1000) / playouts; }
};

void tallyPlayout(Board board, Line first, uint64_t seed, Tally& tally) {
  const int player = board.turn();
  Random random(seed);
  // A bit for each seat: the mover plays with care, and so does a quarter of the rivals.
  const uint64_t careful = (random.next() & random.next()) | uint64_t{1} << player;
  withBestCpu([&] {
    for (board.play(first); !board.over();) {
      board.play((careful >> board.turn() & 1) != 0 ? carefulLine(board, random) : greedyLine(board, random));
    }
  });
  int winners = 0;
  for (int seat = 0; seat < board.players(); ++seat) winners += board.score(seat) == board.score(player) ? 1 : 0;
  ++tally.playouts;
  tally.wins += board.margin(player) >= 0 ? 1.0 / winners : 0;
  tally.margins += board.margin(player);
}

/// The sensible lines, those that give away least first.
std::vector<Line> linesToPlayOut(const Board& board, Random& random) {
  std::vector<Line> lines = sensibleLines(board);
  random.shuffle(lines);
  std::array<int, kLineIds> given;
  for (const Line line : lines) {
    given[line.id()] = board.boxesClosedBy(line) > 0 ? -1 : std::min(runLength(board, line), kLongChain);
  }
  std::ranges::stable_sort(lines, {}, [&](Line line) { return given[line.id()]; });
  if (given[lines.front().id()] == 0 && board.lineKinds().safe.size() > kMostSafeLinesToJudge) lines.resize(1);
  return lines;
}

int mostPlayoutsFor(int candidates, const Board& board, const Effort& effort) {
  if (candidates > 1) return std::min(kMostPlayouts, kPlayoutsForEachLineLeft * board.linesLeft());
  return effort.explain ? kPlayoutsToExplain : 1;
}

}  // namespace

Advice adviseAmongMany(const Board& board, const Effort& effort) {
  Budget budget(effort);
  Random random = randomFor(board, effort);
  const std::vector<Line> candidates = linesToPlayOut(board, random);
  const int count = static_cast<int>(candidates.size());
  const uint64_t seed = random.next();
  std::vector<Tally> tallies(count);
  // One line is played out whatever the budget, so that there is an answer.
  tallyPlayout(board, candidates.front(), seed, tallies.front());
  const std::vector<int> order = successiveHalving(
      count, mostPlayoutsFor(count, board, effort), 1, budget,
      [&](int index, int number) {
        tallyPlayout(board, candidates[index], deriveSeed(seed, number), tallies[index]);
        return board.linesLeft();
      },
      [&](int index) { return tallies[index].merit(); });

  Advice advice;
  advice.examined = budget.spent() + board.linesLeft();
  std::vector<Line> lines;
  for (const int index : order) {
    const Tally& tally = tallies[index];
    if (tally.playouts == 0 || std::ssize(lines) == effort.moves) continue;
    lines.push_back(candidates[index]);
    RatedMove& rated = advice.moves.emplace_back(rateAtOnce(board, lines.back(), effort));
    rated.kind = board.linesLeft() == 1 ? ValueKind::Exact : ValueKind::Estimate;
    rated.value = std::round(100 * tally.margins / tally.playouts) / 100;
    rated.win = tally.wins / tally.playouts;
    if (effort.explain) rated.reason += fmt::format(" It came first in {:.0f}% of its playouts.", 100 * *rated.win);
  }
  const double worst = std::ranges::min(advice.moves, {}, &RatedMove::value).value;
  for (const Line line : board.openLines()) {
    if (std::ssize(advice.moves) == effort.moves) break;
    if (std::ranges::find(lines, line) != lines.end()) continue;
    RatedMove& rated = advice.moves.emplace_back(rateAtOnce(board, line, effort));
    rated.kind = ValueKind::Estimate;
    rated.value = worst;
    if (effort.explain) rated.reason += " It was not played out.";
  }
  return advice;
}

}  // namespace kibitzer::dots
