#pragma once

#include <algorithm>

namespace kibitzer::dots {

/// A value known to lie between two bounds, both included.
struct Bounds {
  int low = 0;
  int high = 0;

  bool exact() const { return low == high; }
  Bounds operator-() const { return {-high, -low}; }
  Bounds operator+(int shift) const { return {low + shift, high + shift}; }
  Bounds operator&(Bounds other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
  bool operator==(const Bounds&) const = default;
};

inline bool within(Bounds inner, Bounds outer) { return inner.low >= outer.low && inner.high <= outer.high; }
inline bool apart(Bounds a, Bounds b) { return a.high < b.low || b.high < a.low; }

}  // namespace kibitzer::dots
