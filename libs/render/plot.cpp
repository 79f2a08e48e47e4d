#include "render/plot.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kibitzer::render {
namespace {

constexpr int kMostRows = 14;
constexpr int kLabelWidth = 7;

Paint paintOf(size_t series) {
  constexpr std::array<uint8_t, 6> kColours{33, 208, 35, 170, 178, 37};
  return {.foreground = kColours[series % kColours.size()]};
}

/// The least round number, from 1, with which the rows cover the range.
double stepFor(double range) {
  for (double power = 1;; power *= 10) {
    for (const double step : {power, 2 * power, 3 * power, 5 * power}) {
      if (range <= step * (kMostRows - 1)) return step;
    }
  }
}

}  // namespace

void Plot::lead(std::vector<double> values) { series_.push_back({std::move(values), std::nullopt}); }

void Plot::line(std::vector<double> values, size_t series) { series_.push_back({std::move(values), series}); }

std::string Plot::cell(size_t at, double level, double step) const {
  std::string drawn;
  for (const Series& series : series_) {
    const double value = std::round(series.values[at] / step) * step;
    if (!series.number && level == 0) return style_.paint("─", {.dim = true});
    if (!series.number && value / level >= 1) return style_.paint("█", paintOf(level > 0 ? 0 : 1));
    if (!series.number || value != level) continue;
    drawn = drawn.empty() ? style_.paint(std::to_string(*series.number + 1), paintOf(*series.number)) : "*";
  }
  return drawn.empty() ? " " : drawn;
}

std::string Plot::text() const {
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  for (const Series& series : series_) {
    low = std::min({low, std::ranges::min(series.values), series.number ? low : 0});
    high = std::max({high, std::ranges::max(series.values), series.number ? high : 0});
  }
  const auto count = static_cast<int>(series_.front().values.size());
  const int room = std::max(10, width_ - kLabelWidth - 2);
  const int columns = count > room ? room : count * std::min(room / count, names_.empty() ? 4 : 8);
  const auto valueIn = [&](int column) { return ((column + 1) * count - 1) / columns; };

  const double step = stepFor(high - low);
  std::string lines;
  for (int64_t row = std::lround(high / step); row >= std::lround(low / step); --row) {
    const double level = static_cast<double>(row) * step;
    std::string line = style_.paint(fmt::format("{:>{}g} │", level, kLabelWidth - 2), {.dim = true});
    for (int column = 0; column < columns; ++column) line += cell(valueIn(column), level, step);
    lines += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }

  // The last place and the pins are named, as far as their names do not run into each other.
  std::string below(columns + 8, ' ');
  const auto write = [&](int at, const std::string& name) {
    const size_t column = at * columns / count;
    const size_t from = column - std::min<size_t>(column, 1);
    const bool fits = below.find_first_not_of(' ', from) > column + name.size();
    if (fits) below.replace(column, name.size(), name);
    return fits;
  };
  for (const int pin : std::vector(pins_.rbegin(), pins_.rend())) {
    if (!write(pin, fmt::format("^{}", pin))) below[pin * columns / count] = '^';
  }
  for (int at = 0; at < std::ssize(names_); ++at) write(at, names_[at]);
  if (names_.empty()) {
    write(count - 1, std::to_string(count - 1));
    write(0, "0");
  }
  return lines + std::string(kLabelWidth, ' ') + below.substr(0, below.find_last_not_of(' ') + 1) + '\n';
}

}  // namespace kibitzer::render
