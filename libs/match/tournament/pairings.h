#pragma once

#include <set>
#include <span>
#include <utility>
#include <vector>

namespace kibitzer::match {

/// Two entrants, the lower number first.
using Pairing = std::pair<int, int>;

/// A referee keeps the programs of twice so many entrants running.
constexpr int kEntrantsInABlock = 8;

/// Every pair, block against block, so that few programs have to be started again.
std::vector<Pairing> roundRobin(int entrants);

/// The next round of a Swiss tournament, in which everyone is to meet `rounds` others. Those who have met the fewest
/// are paired, each with the nearest in `ranking` that is new to them. Empty at the end.
std::vector<Pairing> swissRound(std::span<const int> ranking, const std::set<Pairing>& met, int rounds);

}  // namespace kibitzer::match
