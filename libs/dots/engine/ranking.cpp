#include "dots/engine/ranking.h"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace kibitzer::dots {
namespace {

struct Entry {
  RankedLine ranked;
  Bounds bounds;
  bool sensible;
  bool keepsTheBestProved;
  int given;
  ptrdiff_t place;  ///< among the guesses
};

/// A line that may still win is played before any that is proved not to, so it is not rated below them either.
void promoteOpenLine(std::vector<Entry>& entries, Bounds value) {
  const auto open = std::ranges::find_if(entries, [&](const Entry& entry) {
    return entry.sensible && resultOf(entry.bounds.high) == resultOf(value.high);
  });
  assert(open != entries.end());
  if (open->ranked.kind == ValueKind::Estimate) open->ranked.margin = entries.front().ranked.margin;
  for (const Entry& entry : std::span(entries.begin(), open)) {
    if (entry.ranked.kind == ValueKind::Estimate)
      open->ranked.chance = std::max(open->ranked.chance, entry.ranked.chance);
  }
  open->ranked.chance = std::min(open->ranked.chance, chanceOf(open->bounds.high));
  std::rotate(entries.begin(), open, open + 1);
}

}  // namespace

std::vector<RankedLine> rankLines(const Analysis& analysis, std::span<const LineEstimate> guesses, int goodEnough,
                                  std::optional<Line> favourite) {
  const Bounds value = analysis.value();
  const int bestProved = analysis.bounds(analysis.bestProved()).low;
  const bool decided = analysis.solved() || bestProved >= goodEnough;
  const auto ceiling = static_cast<float>(decided ? bestProved : value.high);

  std::vector<Entry> entries;
  for (const Analysis::Option& option : analysis.options()) {
    const Bounds bounds = analysis.bounds(option) & Bounds{-kMaxBoxes, value.high};
    const bool keeps = decided && bounds.low == bestProved;
    const ValueKind kind = bounds.exact() ? ValueKind::Exact : keeps ? ValueKind::AtLeast : ValueKind::Estimate;
    const auto guess = std::ranges::find(guesses, option.line, &LineEstimate::line);
    assert(guess != guesses.end());
    const auto low = static_cast<float>(bounds.low);
    const float margin =
        kind == ValueKind::Estimate ? std::min(std::clamp<float>(guess->margin, low, bounds.high), ceiling) : low;
    const float chance = std::clamp(guess->chance, chanceOf(bounds.low), chanceOf(bounds.high));
    const int given = bounds.exact() && !option.keepsTurn ? option.capturable.boxes : 0;
    entries.push_back(
        {{option.line, margin, chance, kind}, bounds, option.sensible, keeps, given, guess - guesses.begin()});
  }
  std::ranges::stable_sort(entries, std::greater(), [&](const Entry& entry) {
    return std::tuple(entry.ranked.margin, entry.keepsTheBestProved, entry.ranked.line == favourite,
                      entry.bounds.exact(), -entry.given, entry.bounds.exact() && entry.sensible, -entry.place);
  });
  if (!decided) promoteOpenLine(entries, value);

  std::vector<RankedLine> lines;
  for (const Entry& entry : entries) lines.push_back(entry.ranked);
  return lines;
}

}  // namespace kibitzer::dots
