#pragma once

#include <algorithm>
#include <bit>
#include <numeric>
#include <vector>

#include "dots/engine/budget.h"

namespace kibitzer::dots {

/// Shares playouts among candidates by successive halving: after each round the worse half drops out.
/// `playOut(candidate, number)` plays one and returns its count of positions; `merit(candidate)` rates those so far.
/// Returns the candidates, best first.
template <class PlayOut, class Merit>
std::vector<int> successiveHalving(int candidates, int mostPlayouts, double part, Budget& budget, PlayOut playOut,
                                   Merit merit) {
  std::vector<int> order(candidates);
  std::iota(order.begin(), order.end(), 0);
  const int rounds = std::max(1, static_cast<int>(std::bit_width(static_cast<unsigned>(candidates - 1))));
  int number = 0;
  for (int round = 0, left = candidates; round < rounds; ++round, left = (left + 1) / 2) {
    // Every round gets an equal share of `part`, though the budget's shares are of what is left.
    const Limit limit = budget.share(part / (rounds - part * round));
    const int end = number + std::max(1, mostPlayouts / rounds / left);
    uint64_t count = 0;
    for (; number < end && !limit.reached(count); ++number) {
      for (int rank = 0; rank < left && !limit.reached(count); ++rank) count += playOut(order[rank], number);
    }
    budget.spend(count);
    std::stable_sort(order.begin(), order.begin() + left, [&](int a, int b) { return merit(a) > merit(b); });
  }
  return order;
}

}  // namespace kibitzer::dots
