#include "cascadia/rules/elk.h"

#include <algorithm>
#include <span>

#include "core/bits.h"

namespace kibitzer::cascadia {
namespace {

// A formation is seen from its first elk in reading order. The others then lie in a window of 4 rows by 7 columns.
constexpr int kWindowSize = 28;

constexpr int windowIndex(Hex offset) {
  const bool inside = offset.r >= 0 && offset.r <= 3 && offset.q >= -3 && offset.q <= 3;
  return inside ? offset.r * 7 + offset.q + 3 : -1;
}

/// Every distinct formation of one shape, as bits over the window.
class Shapes {
 public:
  constexpr void add(std::span<const Hex> cells) {
    const Hex first = *std::ranges::min_element(cells, readsBefore);
    uint32_t window = 0;
    for (const Hex cell : cells) window |= 1U << windowIndex(cell - first);
    if (std::ranges::find(all(), window) == all().end()) shapes_[count_++] = window;
  }
  constexpr std::span<const uint32_t> all() const { return {shapes_.data(), count_}; }

 private:
  std::array<uint32_t, 64> shapes_{};
  size_t count_ = 0;
};

/// The first one to four cells of a pattern, in each of the six directions.
template <class Pattern>
constexpr Shapes growingShapes(Pattern pattern) {
  Shapes shapes;
  for (int direction = 0; direction < kDirections; ++direction) {
    const std::array<Hex, 4> cells = pattern(kSteps[direction], kSteps[(direction + 1) % kDirections]);
    for (int size = 1; size <= 4; ++size) shapes.add(std::span(cells).first(size));
  }
  return shapes;
}

constexpr Shapes ringShapes(bool withGaps) {
  Shapes shapes;
  for (unsigned ring = 1; ring < 64; ++ring) {
    const unsigned arcStarts = ring & ~(ring << 1 | ring >> 5);
    if (!withGaps && countBits(arcStarts) > 1) continue;
    std::array<Hex, kDirections> cells{};
    int size = 0;
    for (const int direction : EachBit(ring)) cells[size++] = kSteps[direction];
    shapes.add(std::span(cells).first(size));
  }
  return shapes;
}

/// In the order of ElkShape.
constexpr std::array kShapes{growingShapes([](Hex a, Hex /*b*/) { return std::array{Hex{}, a, a * 2, a * 3}; }),
                             growingShapes([](Hex a, Hex b) { return std::array{Hex{}, a, b, a + b}; }),
                             ringShapes(false), ringShapes(true)};

/// How far the elk spread over the rows: the variance of their row, times the square of their number.
int64_t heightOf(const ElkCells& elk) {
  int64_t sum = 0;
  int64_t squares = 0;
  for (const Hex cell : elk) {
    sum += cell.r;
    squares += int64_t{cell.r} * cell.r;
  }
  return squares * elk.size() - sum * sum;
}

/// Turns the elk so that their rows are many and short. The search grows exponentially with the length of a row.
void standUpright(ElkCells& elk) {
  ElkCells turned = elk;
  for (int turns = 1; turns < kDirections / 2; ++turns) {
    for (Hex& cell : turned) cell = {-cell.r, cell.q + cell.r};
    if (heightOf(turned) > heightOf(elk)) elk = turned;
  }
}

int bestShapes(const Shapes& shapes, const PointTable& points, ElkCells& elk) {
  constexpr int kFewElk = 8;
  if (elk.size() > kFewElk) standUpright(elk);
  // In reading order the tokens left always differ only near the front, so few sets are ever met.
  std::sort(elk.begin(), elk.end(), readsBefore);
  Formations formations;
  for (int first = 0; first < elk.size(); ++first) {
    std::array<uint32_t, kWindowSize> tokenAt;
    uint32_t occupied = 0;
    for (int other = first; other < elk.size(); ++other) {
      const int index = windowIndex(elk[other] - elk[first]);
      if (index < 0) continue;
      occupied |= 1U << index;
      tokenAt[index] = 1U << other;
    }
    for (const uint32_t window : shapes.all()) {
      if ((window & ~occupied) != 0) continue;
      uint32_t tokens = 0;
      int size = 0;
      for (const int index : EachBit(window)) {
        tokens |= tokenAt[index];
        ++size;
      }
      formations.push_back({tokens, points(size)});
    }
  }
  return bestPacking(formations);
}

/// Herds have too many shapes to list, so they are grown elk by elk.
class HerdDivider {
 public:
  HerdDivider(const ElkCells& elk, const PointTable& points) : memo_(elk.size()), points_(points) {
    for (int a = 0; a < elk.size(); ++a) {
      for (int b = 0; b < elk.size(); ++b) touching_[a] |= (distance(elk[a], elk[b]) == 1 ? 1U : 0U) << b;
    }
  }

  int best(uint32_t left) {
    int total = 0;
    while (left != 0) {
      const uint32_t group = groupOfLowest(left);
      total += countBits(group) <= kLargestHerd ? points_(countBits(group)) : bestSplit(group);
      left ^= group;
    }
    return total;
  }

 private:
  /// Larger herds pay more for each elk, so nothing beats as many full herds as there can be and one of the rest.
  int ceiling(uint32_t elk) const {
    return countBits(elk) / kLargestHerd * points_(kLargestHerd) + points_(countBits(elk) % kLargestHerd);
  }

  uint32_t groupOfLowest(uint32_t elk) const {
    uint32_t group = elk & -elk;
    for (uint32_t pending = group; pending != 0;) {
      const uint32_t found = touching_[lowestBit(pending)] & elk & ~group;
      group |= found;
      pending = (pending & (pending - 1)) | found;
    }
    return group;
  }

  int bestSplit(uint32_t group) {
    if (const int known = memo_.find(group); known >= 0) return known;
    int top = 0;
    growHerd(group, 0, group & -group, ~group, top);
    return memo_.keep(group, top);
  }

  /// Visits once each connected herd that adds to `herd` from `candidates` onwards and avoids `barred`.
  void growHerd(uint32_t group, uint32_t herd, uint32_t candidates, uint32_t barred, int& top) {
    for (const int elk : EachBit(candidates)) {
      if (top == ceiling(group)) return;
      barred |= 1U << elk;
      const uint32_t grown = herd | 1U << elk;
      if (countBits(grown) < kLargestHerd) growHerd(group, grown, (candidates | touching_[elk]) & ~barred, barred, top);
      const int points = points_(countBits(grown));
      if (points + ceiling(group ^ grown) > top) top = std::max(top, points + best(group ^ grown));
    }
  }

  std::array<uint32_t, kMaxPacked> touching_{};
  PackingMemo memo_;
  const PointTable& points_;
};

}  // namespace

int bestFormations(ElkShape shape, const PointTable& points, ElkCells elk) {
  return bestShapes(kShapes.at(static_cast<size_t>(shape)), points, elk);
}

int bestHerds(const PointTable& points, const ElkCells& elk) {
  return HerdDivider(elk, points).best((1U << elk.size()) - 1);
}

}  // namespace kibitzer::cascadia
