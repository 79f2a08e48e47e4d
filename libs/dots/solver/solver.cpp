#include "dots/solver/solver.h"

#include <cassert>
#include <cmath>
#include <utility>

#include "core/error.h"
#include "dots/solver/alpha_beta/alpha_beta.h"

namespace kibitzer::dots {

std::unique_ptr<Solver> makeSolver(size_t bytes, std::shared_ptr<const Model> model) {
  return makeAlphaBetaSolver(bytes, std::move(model));
}

Bounds Solver::value(const Graph& graph, const Limit& limit) {
  Bounds bounds = known(graph);
  const float guess = bounds.exact() ? 0 : estimate(graph);
  while (!bounds.exact()) {
    const auto found = test(graph, nextTarget(bounds, guess), limit);
    if (!found) break;
    bounds = requireConsistent(bounds & *found);
  }
  return bounds;
}

double likelyWork(const Graph& graph) {
  double size = 0;  // in links, of which a long one counts as half
  graph.forEachJunction([&](int junction) {
    for (const Graph::Link& link : graph.linksOf(junction))
      size += (link.to == Graph::kBorder ? 1 : 0.5) * (link.isLong() ? 0.5 : 1);
  });
  return 5e5 * std::pow(1.55, size - 29);
}

Bounds requireConsistent(Bounds bounds) {
  if (bounds.empty() || !sameParity(bounds.low, bounds.high)) throw InputError(Message("dots_solver.contradiction"));
  return bounds;
}

int nextTarget(Bounds bounds, float guess) {
  assert(!bounds.exact());
  requireConsistent(bounds);
  // Even a lopsided proof is costly, so once the guess is known to be wrong the steps grow with its error.
  const auto low = static_cast<float>(bounds.low);
  const auto high = static_cast<float>(bounds.high);
  if (guess < low) guess = std::min(low + (low - guess) / 2, (low + high) / 2);
  if (guess > high) guess = std::max(high - (guess - high) / 2, (low + high) / 2);
  const int steps = static_cast<int>(std::ceil((guess - low) / 2));
  return std::clamp(bounds.low + 2 * steps, bounds.low + 2, bounds.high);
}

}  // namespace kibitzer::dots
