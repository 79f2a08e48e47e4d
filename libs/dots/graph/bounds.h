#pragma once

#include <algorithm>

namespace kibitzer::dots {

/// A value known to lie between two bounds, both included.
struct Bounds {
  int low = 0;
  int high = 0;

  static Bounds exactly(int value) { return {value, value}; }

  bool exact() const { return low == high; }
  bool empty() const { return low > high; }
  /// Whether the bounds tell if the value is at least `target`.
  bool decide(int target) const { return low >= target || high < target; }

  Bounds operator-() const { return {-high, -low}; }
  Bounds operator+(int shift) const { return {low + shift, high + shift}; }
  /// What follows if both hold.
  Bounds operator&(Bounds other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
  bool operator==(const Bounds&) const = default;
};

inline bool within(Bounds inner, Bounds outer) { return inner.low >= outer.low && inner.high <= outer.high; }
inline bool disjoint(Bounds a, Bounds b) { return a.high < b.low || b.high < a.low; }

/// 1 for a win, 0 for a tie and -1 for a loss.
constexpr int resultOf(int margin) { return std::clamp(margin, -1, 1); }
/// What a final margin counts for as a chance of winning, in which a tie is half.
constexpr float chanceOf(auto margin) { return margin > 0 ? 1 : margin == 0 ? 0.5F : 0; }

// A margin has the parity of the number of boxes that are shared out, so values go in steps of two.
constexpr bool sameParity(int a, int b) { return ((a ^ b) & 1) == 0; }
constexpr int roundUpToParity(int number, int like) { return number + ((number ^ like) & 1); }
constexpr int roundDownToParity(int number, int like) { return number - ((number ^ like) & 1); }

}  // namespace kibitzer::dots
