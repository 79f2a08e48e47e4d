#pragma once

#include <array>
#include <concepts>
#include <utility>

#include "cascadia/rules/window.h"

namespace kibitzer::cascadia {

/// A count for every cell of the window at once, up to `Most`.
template <int Most>
class Tally {
 public:
  static constexpr int kCount = Most + 1;

  /// From the cells that count at least 1, at least 2 and so on.
  template <std::same_as<Area>... Levels>
    requires(sizeof...(Levels) == Most)
  explicit Tally(Levels... levels) : levels_{levels...} {}
  Tally() = default;

  /// For each cell, how many of its neighbours are among `cells`.
  static Tally ofNeighbours(Area cells) {
    Tally tally;
#pragma GCC unroll 6
    for (const Hex step : kSteps) tally.add(Window::moved(cells, Window::cellAt(step)));
    return tally;
  }

  void add(Area cells) {
    for (int level = Most - 1; level > 0; --level) levels_[level] |= levels_[level - 1] & cells;
    levels_[0] |= cells;
  }
  Area atLeast(int count) const { return levels_[count - 1]; }
  /// The same counts, up to a lower limit.
  template <int Limit>
  Tally<Limit> upTo() const {
    return [&]<size_t... Level>(std::index_sequence<Level...>) {
      return Tally<Limit>(levels_[Level]...);
    }(std::make_index_sequence<Limit>());
  }
  Area exactly(int count) const { return levels_[count - 1] & ~levels_[count]; }
  /// The highest count on any of the cells.
  int highest(Area cells) const {
    int count = 0;
    for (const Area level : levels_) count += (level & cells) != 0 ? 1 : 0;
    return count;
  }

 private:
  std::array<Area, Most> levels_{};
};

template <std::same_as<Area>... Levels>
Tally(Levels...) -> Tally<sizeof...(Levels)>;

}  // namespace kibitzer::cascadia
