#include "dots/engine/chain_theory.h"

#include <optional>

#include "dots/engine/successive_halving.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"

namespace kibitzer::dots {
namespace {

/// With more safe lines than this, playouts cannot tell who will get control.
constexpr int kMostSafeLinesToJudge = 12;
constexpr int kMostPlayouts = 20'000;

/// One plain way to the end: safe lines at random, then short chains from the smallest, then the long ones.
struct Playout {
  int shortChains = 0;  ///< the mover's margin from them
  int control = 0;      ///< the margin, in the long chains and loops, of the player who need not open the first
  bool moverControls = false;
  int moves = 0;
};

Playout playOut(Graph graph, Random& random) {
  FixedVector<int16_t, kMaxBoxes> junctions;
  graph.forEachJunction([&](int junction) { junctions.push_back(static_cast<int16_t>(junction)); });
  random.shuffle(junctions);
  // Links only grow, so one pass finds all that are up to a length. A cut moves the junction's slots about, so
  // they are all tried again after it.
  const auto cutAllUpTo = [&](int longest, auto take) {
    for (const int junction : junctions) {
      for (int tried = 0, first = random.below(4); tried < 4; ++tried) {
        const int slot = (first + tried) % 4;
        const auto links = graph.linksOf(junction);
        if (slot >= std::ssize(links) || links[slot].length > longest) continue;
        take(graph.cutLink(junction, slot));
        tried = -1;
      }
    }
  };
  Playout playout;
  const auto handOut = [&](Capturable capturable) {
    playout.shortChains += playout.moves++ % 2 == 0 ? -capturable.boxes : capturable.boxes;
  };
  cutAllUpTo(0, handOut);
  for (const int length : {1, 2}) {
    cutAllUpTo(length, handOut);
    if ((graph.independent.shortChains() & length) != 0) handOut(graph.independent.openShortChain());
  }
  playout.moverControls = playout.moves % 2 == 1;

  FixedVector<Capturable, IndependentChains::kCapacity> opened;
  for (int longest = 3; graph.junctions() > 0; longest += longest / 2) {
    cutAllUpTo(longest, [&](Capturable capturable) { opened.push_back(capturable); });
  }
  int value = graph.independent.value();
  for (int index = opened.size() - 1; index >= 0; --index) value = -opened[index].worth(value);
  playout.control = -value;
  playout.moves += opened.size() + 1;
  return playout;
}

/// A sensible line, with the playouts of the rest that it leads to.
struct Candidate {
  Line line;
  int runLength = 0;
  bool keepsTurn = false;
  int marginSoFar = 0;
  Capturable capturable = {};
  std::optional<Graph> rest = std::nullopt;  ///< made when first needed
  std::optional<int> nimValue = std::nullopt;
  float playouts = 0;
  float wins = 0;
  float shortChains = 0;
  float control = 0;  ///< signed for the mover in the rest

  void prepare(const Board& board) {
    const AfterLine after(board, line);
    keepsTurn = after.closed > 0;
    marginSoFar = after.marginSoFar;
    capturable = after.capturable;
    rest = graphOf(after.rest);
  }

  void add(const Playout& playout) {
    ++playouts;
    shortChains += static_cast<float>(playout.shortChains);
    const bool moverControls = nimValue ? *nimValue != 0 : playout.moverControls;
    const auto gain = static_cast<float>(moverControls ? playout.control : -playout.control);
    control += gain;
    wins += chanceOf(marginWith(static_cast<float>(playout.shortChains) + gain));
  }

  /// Where control is a matter of chance, a few lucky playouts must not pay for a sacrifice.
  float doubt() const { return nimValue || rest->junctions() == 0 ? 0 : 16; }
  float marginWith(float restValue) const {
    return static_cast<float>(marginSoFar) + (keepsTurn ? 1.0F : -1.0F) * capturable.worth(restValue);
  }
  float margin() const {
    return marginWith(playouts == 0 ? 0 : shortChains / playouts + control / (playouts + doubt()));
  }
  /// The share of playouts that it won, which is never taken for a certainty.
  float chance() const {
    const float unseen = doubt() + playouts / 20 + 1;
    return (wins + unseen / 2) / (playouts + unseen);
  }
};

/// The sensible lines that are worth playouts, the cheapest first.
std::vector<Candidate> candidatesOf(const Board& board, Random& random) {
  std::vector<Line> lines = sensibleLines(board);
  random.shuffle(lines);
  std::vector<Candidate> candidates;
  const LineKinds kinds = board.lineKinds();
  if (kinds.closing.size() > 0) {
    for (const Line line : lines) candidates.push_back({line, kinds.closing.contains(line) ? 0 : 1});
  } else {
    for (const Line line : lines) candidates.push_back({line, runLength(board, line)});
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::runLength);
  const int longest = std::max(2, candidates.front().runLength + (candidates.front().runLength > 2 ? 4 : 0));
  std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.runLength > longest; });
  return candidates;
}

}  // namespace

Estimates estimateByChains(const Board& board, Nimstring* nimstring, Random& random, double part, Budget& budget) {
  if (const LineKinds kinds = board.lineKinds();
      nimstring == nullptr && kinds.quiet() && kinds.safe.size() > kMostSafeLinesToJudge) {
    const auto lead = static_cast<float>(board.margin(board.turn()));
    budget.spend(1);
    return {.lines = {{greedyLine(board, random), lead, roughChance(lead, board)}}, .opinion = false};
  }
  std::vector<Candidate> candidates = candidatesOf(board, random);
  const Limit whole = budget.share(part, nimstring != nullptr ? nimstring->examined() : 0);
  const auto prepare = [&](Candidate& candidate) {
    candidate.prepare(board);
    if (nimstring != nullptr) candidate.nimValue = nimstring->value(*candidate.rest, whole);
  };
  prepare(candidates.front());
  const uint64_t seed = random.next();
  const int count = static_cast<int>(candidates.size());
  const std::vector<int> order = successiveHalving(
      count, count == 1 ? 16 : kMostPlayouts, part, budget,
      [&](int index, int number) {
        Candidate& candidate = candidates[index];
        if (!candidate.rest) prepare(candidate);
        Random same(deriveSeed(seed, number));  // so that all candidates have the same luck
        const Playout playout = playOut(*candidate.rest, same);
        candidate.add(playout);
        return playout.moves;
      },
      [&](int index) { return candidates[index].rest ? candidates[index].margin() : -float{2 * kMaxBoxes}; });
  Estimates estimates;
  for (const int index : order) {
    const Candidate& candidate = candidates[index];
    if (candidate.rest) estimates.lines.push_back({candidate.line, candidate.margin(), candidate.chance()});
  }
  return estimates;
}

}  // namespace kibitzer::dots
