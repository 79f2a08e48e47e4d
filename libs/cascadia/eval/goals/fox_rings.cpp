#include "cascadia/eval/goals/fox_rings.h"

#include <algorithm>
#include <bit>

#include "cascadia/rules/wildlife.h"
#include "core/cpu.h"

namespace kibitzer::cascadia {
namespace {

/// For each of a fox's neighbours in turn, a bit for each animal other than fox.
using RingOptions = uint32_t;
constexpr int kPreyCount = kPrey.size();
constexpr unsigned kAnyPrey = (1U << kPreyCount) - 1;

/// Every way to fill a ring with three pairs.
constexpr auto kThreePairs = [] {
  std::array<RingOptions, 360> rings{};
  size_t found = 0;
  for (int code = 0; code < 1 << 2 * kDirections; ++code) {
    std::array<int, kPreyCount> counts{};
    RingOptions ring = 0;
    for (int direction = 0; direction < kDirections; ++direction) {
      const int animal = code >> 2 * direction & 3;
      ++counts[animal];
      ring |= 1U << (kPreyCount * direction + animal);
    }
    if (std::ranges::count(counts, 2) == 3) rings.at(found++) = ring;
  }
  return rings;
}();

/// The animals that each cell around some foxes can still have.
class Domains {
 public:
  Domains(std::span<const uint8_t> foxes, const Afterstate& after) {
    std::array<Area, kPreyCount> possible;
    for (const Animal animal : kPrey) possible[animal] = after.view.tokens[animal] | after.usable(animal);
    for (const int fox : foxes) {
      for (int direction = 0; direction < kDirections; ++direction) {
        const int cell = Window::step(fox, direction);
        unsigned animals = 0;
        for (const Animal animal : kPrey) animals |= ((possible[animal] & Window::bit(cell)) != 0 ? 1U : 0U) << animal;
        animals_[cell] = static_cast<uint8_t>(animals);
      }
    }
  }

  unsigned at(int cell) const { return animals_[cell]; }

  /// Strikes out the animals that are in no filling of this fox's ring, and returns the number of fillings.
  int narrow(int fox) {
    RingOptions allowed = 0;
    for (int direction = 0; direction < kDirections; ++direction)
      allowed |= at(Window::step(fox, direction)) << kPreyCount * direction;
    RingOptions used = 0;
    RingOptions fillings = 0;
    for (const RingOptions ring : kThreePairs) {
      const RingOptions fits = (ring & ~allowed) == 0 ? 1 : 0;
      used |= ring & -fits;
      fillings += fits;
    }
    for (int direction = 0; direction < kDirections; ++direction)
      animals_[Window::step(fox, direction)] = static_cast<uint8_t>(used >> kPreyCount * direction & kAnyPrey);
    return static_cast<int>(fillings);
  }

  /// Narrows rings that share cells by one another. Returns the product of their fillings.
  uint64_t narrowAll(const FoxPlan& plan) {
    narrow(plan[1]);
    narrow(plan[2]);
    uint64_t fillings = 1;
    for (const int fox : plan) fillings *= narrow(fox);
    return fillings;
  }

 private:
  std::array<uint8_t, Window::kSize> animals_;
};

Area tokenless(const Afterstate& after) {
  const PerAnimal<Area>& tokens = after.view.tokens;
  return ~(tokens[Bear] | tokens[Elk] | tokens[Salmon] | tokens[Hawk] | tokens[Fox]);
}

Area withRing(int fox) { return Window::bit(fox) | Window::ring(fox); }

FoxPlans findPlans(const Afterstate& after) {
  /// A plan that costs this much more than the cheapest is not worth following.
  constexpr int kMostExtraCost = 3;
  const Area inner = kWindowCells & ~Window::near(~kWindowCells);
  const Area near = after.tiles | Window::near(after.tiles);
  FixedVector<uint8_t, Window::kSize> cells;
  for (const int cell : EachBit((after.view.tokens[Fox] | after.usable(Fox)) & near & inner)) {
    const auto fox = static_cast<uint8_t>(cell);
    if (Domains({&fox, 1}, after).narrow(fox) > 0) cells.push_back(fox);
  }

  const Area unfilled = tokenless(after);
  FixedVector<std::pair<int, FoxPlan>, kMostFoxPlans + 1> cheapest;
  const auto offer = [&](const FoxPlan& plan, Area all) {
    const int tokens = countBits(all & unfilled);
    if (tokens > after.turnsLeft) return;
    const std::pair entry{2 * tokens + countBits(all & ~after.tiles), plan};
    const bool crowdedOut = cheapest.size() == kMostFoxPlans && entry.first >= cheapest.back().first;
    if (crowdedOut || (!cheapest.empty() && entry.first > cheapest[0].first + kMostExtraCost)) return;
    if (Domains(plan, after).narrowAll(plan) == 0) return;
    cheapest.push_back(entry);
    std::rotate(std::upper_bound(cheapest.begin(), cheapest.end() - 1, entry), cheapest.end() - 1, cheapest.end());
    cheapest.truncate(kMostFoxPlans);
  };
  for (int a = 0; a < cells.size(); ++a) {
    for (int b = 0; b < a; ++b) {
      const Area two = withRing(cells[a]) | withRing(cells[b]);
      if ((Window::ring(cells[a]) & Window::bit(cells[b])) != 0 || countBits(two & unfilled) > after.turnsLeft)
        continue;
      for (int c = 0; c < b; ++c) {
        if ((two & Window::bit(cells[c])) == 0) offer({cells[a], cells[b], cells[c]}, two | withRing(cells[c]));
      }
    }
  }
  FoxPlans plans;
  for (const auto& [cost, plan] : cheapest) {
    if (cost <= cheapest[0].first + kMostExtraCost) plans.push_back(plan);
  }
  return plans;
}

Progress followPlan(const FoxPlan& plan, const Afterstate& after) {
  const Area foxes = Window::bit(plan[0]) | Window::bit(plan[1]) | Window::bit(plan[2]);
  const Area unfilled = (foxes | Window::near(foxes)) & tokenless(after);
  const int need = countBits(unfilled);
  Progress failed{.status = Progress::Status::Failed, .focus = unfilled};
  if (need > after.turnsLeft || (foxes & ~after.view.tokens[Fox] & ~after.usable(Fox)) != 0) return failed;
  Domains domains(plan, after);
  const uint64_t fillings = domains.narrowAll(plan);
  if (fillings == 0) return failed;
  if (need == 0) return Progress::settled(true);

  const int foxesNeeded = countBits(foxes & unfilled);
  unsigned wanted = foxesNeeded > 0 ? 1U << Fox : 0;
  unsigned playable = (foxes & after.ready[Fox]) != 0 ? 1U << Fox : 0;
  PerAnimal<int> forced{};
  int forcedWithoutTile = 0;
  for (const int cell : EachBit(unfilled & ~foxes)) {
    const unsigned animals = domains.at(cell);
    const bool hasTile = (after.tiles & Window::bit(cell)) != 0;
    wanted |= animals;
    playable |= hasTile ? animals : 0;
    if (!std::has_single_bit(animals)) continue;
    ++forced[lowestBit(animals)];
    forcedWithoutTile += hasTile ? 0 : 1;
  }
  int playableOnMarket = 0;
  int wantedOnMarket = 0;
  float scarcity = after.plenty[Fox] * static_cast<float>(foxesNeeded);
  for (const Animal animal : kAnimals) {
    scarcity += after.plenty[animal] * static_cast<float>(forced[animal]);
    if (after.left.tokens[animal] == 0 || (wanted >> animal & 1) == 0) continue;
    ++wantedOnMarket;
    playableOnMarket += (playable >> animal & 1) != 0 || after.left.fits[animal] > 0 ? 1 : 0;
  }
  const auto slack = static_cast<float>(after.turnsLeft - need);
  const auto freedom = static_cast<float>(std::bit_width(fillings * fillings)) / 8;
  const float s = after.scale();
  return {.need = static_cast<float>(need),
          .focus = unfilled,
          .inputs = goalInputs(
              1, s, std::sqrt(slack), slack * s, std::sqrt(static_cast<float>(need)),
              countBits(unfilled & after.tiles) * s, foxesNeeded * s, countBits(foxes & after.ready[Fox]) * s, freedom,
              sumOf(forced) * s, std::ranges::max(forced) * s, countBits(playable) * s, playableOnMarket * s,
              wantedOnMarket * s, after.usefulNature() * s, countBits(after.keystones & unfilled) * s, scarcity * s,
              forcedWithoutTile * s, countBits(wanted) * s, foxesNeeded * foxesNeeded * s * s,
              after.usefulNature() / 2.0F, countBits(unfilled & after.tiles) / 2.0F)};
}

}  // namespace

FoxPlans shortestFoxPlans(const Afterstate& after) {
  return withBestCpu([&] { return findPlans(after); });
}

Progress foxPlanProgress(const FoxPlan& plan, const Afterstate& after) {
  return withBestCpu([&] { return followPlan(plan, after); });
}

}  // namespace kibitzer::cascadia
