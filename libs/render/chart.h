#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kibitzer::render {

struct Axis {
  struct Tick {
    double value = 0;
    std::string label;
  };

  std::string title;
  double low = 0;
  double high = 1;
  std::vector<Tick> ticks = {};

  /// An axis that takes in both values, from one round number to another.
  static Axis round(std::string title, double low, double high);
};

/// Told apart with any common colour blindness, and visible on light and dark.
std::string_view seriesColour(size_t series);

/// A picture in SVG. Marks are placed by their values on the axes, and coloured by the number of their series.
class Chart {
 public:
  Chart(Axis across, Axis up);

  /// From the bottom of the chart.
  void bar(double left, double right, double height, size_t series);
  /// Through points given as across and up, with its name, if any, in a key at the lower right.
  void line(std::span<const std::pair<double, double>> points, std::string_view name, size_t series);
  /// The area between the points and zero: of series 0 above it, and of series 1 below.
  void lead(std::span<const std::pair<double, double>> points);
  /// A small disc with a few characters on it, which links to `target`.
  void pin(double x, double y, std::string_view name, std::string_view target, size_t series);
  /// A labelled dot, with a whisker from `low` to `high`.
  void dot(double x, double y, double low, double high, std::string_view name, size_t series);

  /// `description` is for those who cannot see it.
  std::string svg(std::string_view description) const;

 private:
  struct Span {
    double left, right, baseline;
  };

  double placeAcross(double value) const;
  double placeUp(double value) const;

  Axis across_;
  Axis up_;
  std::string marks_;
  std::vector<Span> labels_;
};

}  // namespace kibitzer::render
