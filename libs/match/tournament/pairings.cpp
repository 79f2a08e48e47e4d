#include "match/tournament/pairings.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>

namespace kibitzer::match {

std::vector<Pairing> roundRobin(int entrants) {
  std::vector<Pairing> pairings;
  for (int first = 0; first < entrants; ++first) {
    for (int second = first + 1; second < entrants; ++second) pairings.emplace_back(first, second);
  }
  std::ranges::stable_sort(pairings, {}, [](const Pairing& pair) {
    return std::pair(pair.first / kEntrantsInABlock, pair.second / kEntrantsInABlock);
  });
  return pairings;
}

std::vector<Pairing> swissRound(std::span<const int> ranking, const std::set<Pairing>& met, int rounds) {
  const int count = static_cast<int>(ranking.size());
  const auto pairingOf = [&](int one, int other) { return Pairing(std::minmax(ranking[one], ranking[other])); };
  std::vector<int> opponents(count);  // by the place in the ranking, as is all below
  for (int one = 0; one < count; ++one) {
    for (int other = 0; other < count; ++other) opponents[one] += met.contains(pairingOf(one, other)) ? 1 : 0;
  }
  const int fewest = count == 0 ? 0 : std::ranges::min(opponents);
  if (fewest >= std::min(rounds, count - 1)) return {};

  std::vector<Pairing> pairings;
  std::vector<bool> paired(count);
  for (int one = 0; one < count; ++one) {
    if (paired[one] || opponents[one] > fewest) continue;
    // An entrant who needs no more games plays again only where there is nobody else.
    const auto distance = [&](int other) {
      return std::tuple(opponents[other] >= rounds, opponents[other] > fewest, std::abs(other - one));
    };
    std::optional<int> nearest;
    for (int other = 0; other < count; ++other) {
      const bool free = other != one && !paired[other] && !met.contains(pairingOf(one, other));
      if (free && (!nearest || distance(other) < distance(*nearest))) nearest = other;
    }
    if (!nearest) continue;
    paired[one] = paired[*nearest] = true;
    pairings.push_back(pairingOf(one, *nearest));
  }
  return pairings;
}

}  // namespace kibitzer::match
