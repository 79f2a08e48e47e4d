#include "dots/engine/estimates.h"

#include <bitset>
#include <cmath>

#include "dots/engine/chain_theory.h"
#include "dots/engine/network_estimates.h"
#include "dots/graph/from_board.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

/// From here on control is worth enough for nimstring values to repay their time.
constexpr int kLeastBoxesForNimstring = 30;

}  // namespace

float roughChance(float margin, const Board& board) {
  return logistic(2 * margin / std::sqrt(static_cast<float>(board.boxesLeft() + 1)));
}

void Estimates::complete(const Board& board) {
  std::bitset<kLineIds> present;
  for (size_t index = 0; index < lines.size(); ++index) {
    present[lines[index].line.id()] = true;
    if (index == 0) continue;
    // A line that was looked at less is not rated above one that was preferred to it.
    lines[index].margin = std::min(lines[index].margin, lines[index - 1].margin);
    lines[index].chance = std::min(lines[index].chance, lines[index - 1].chance);
  }
  const LineEstimate worst = lines.back();
  const auto rated = std::ssize(lines);
  const bool anyCapturable = board.lineKinds().closing.size() > 0;
  for (const Line line : board.openLines()) {
    if (present[line.id()]) continue;
    const auto given =
        static_cast<float>(board.boxesClosedBy(line) > 0 ? 0 : runLength(board, line) + (anyCapturable ? 1 : 0));
    const float margin = worst.margin - given;
    lines.push_back({line, margin, given == 0 ? worst.chance : std::min(worst.chance, roughChance(margin, board))});
  }
  std::stable_sort(lines.begin() + rated, lines.end(),
                   [](const auto& a, const auto& b) { return a.margin > b.margin; });
}

Estimates estimateLines(const Board& board, const Effort& effort, const SearchTools& tools, double part,
                        Budget& budget) {
  const Graph graph = graphAfterCaptures(board);
  const bool controlKnown =
      graph.boxes() >= kLeastBoxesForNimstring && budget.spendOn(tools.nimstring, part * 0.4, [&](const Limit& limit) {
        return tools.nimstring.value(graph, limit).has_value();
      });
  Random random = randomFor(board, effort);
  Estimates estimates = networkKnows(graph) ? estimateByNetwork(board, effort, tools, random, part, budget)
                                            : estimateByChains(board, controlKnown ? &tools.nimstring : nullptr, random,
                                                               0.9 * part, budget);
  estimates.complete(board);
  return estimates;
}

void preferEstimates(const Estimates& estimates, Analysis& analysis) {
  std::vector<Line> order;
  for (const LineEstimate& estimate : estimates.lines) order.push_back(estimate.line);
  analysis.prefer(std::move(order), estimates.lines.front().margin);
}

}  // namespace kibitzer::dots
