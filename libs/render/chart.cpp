#include "render/chart.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "render/html.h"
#include "text/words.h"

namespace kibitzer::render {
namespace {

constexpr double kWidth = 440;
constexpr double kHeight = 250;
constexpr double kLeft = 54;
constexpr double kRight = kWidth - 24;
constexpr double kTop = 14;
constexpr double kBottom = kHeight - 42;
constexpr double kLetterWidth = 7;
constexpr double kLineHeight = 13;

std::string label(double x, double y, std::string_view anchor, std::string_view text) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", x, y, anchor, escapeHtml(text));
}

}  // namespace

std::string_view seriesColour(size_t series) {
  constexpr std::array kColours{"#2b8cce", "#e08a00", "#00a377", "#cc79a7", "#d55e00", "#8a8f98"};
  return kColours[series % kColours.size()];
}

Axis Axis::round(std::string title, double low, double high) {
  // Beside a very large number, a step of 1 is lost in rounding.
  if (const double unit = std::max(1.0, 1e-3 * std::abs(high)); high - low < 1e-9 * unit) {
    low = std::min(low, high) - unit;
    high += unit;
  }
  const double rough = (high - low) / 6;
  const double power = std::pow(10, std::floor(std::log10(rough)));
  const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
  const double first = std::floor(low / step);
  const auto steps = static_cast<int>(std::ceil(high / step) - first);
  Axis axis{std::move(title), first * step, (first + steps) * step};
  for (int at = 0; at <= steps; ++at)
    axis.ticks.push_back({(first + at) * step, fmt::format("{:g}", (first + at) * step)});
  return axis;
}

Chart::Chart(Axis across, Axis up) : across_(std::move(across)), up_(std::move(up)) {}

double Chart::placeAcross(double value) const {
  return std::lerp(kLeft, kRight, std::clamp((value - across_.low) / (across_.high - across_.low), 0.0, 1.0));
}

double Chart::placeUp(double value) const {
  return std::lerp(kBottom, kTop, std::clamp((value - up_.low) / (up_.high - up_.low), 0.0, 1.0));
}

void Chart::bar(double left, double right, double height, size_t series) {
  marks_ += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" fill="{}"/>)", placeAcross(left),
                        placeUp(height), placeAcross(right) - placeAcross(left), kBottom - placeUp(height),
                        seriesColour(series));
}

void Chart::line(std::span<const std::pair<double, double>> points, std::string_view name, size_t series) {
  if (points.empty()) return;
  std::string path;
  for (const auto& [x, y] : points) path += fmt::format("{:.1f},{:.1f} ", placeAcross(x), placeUp(y));
  marks_ +=
      fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="2"/>)", path, seriesColour(series));
  if (name.empty()) return;
  const double row = kBottom - 10 - 16 * static_cast<double>(series);
  marks_ +=
      fmt::format(R"(<path d="M{} {}h18" stroke="{}" stroke-width="2"/>)", kRight - 18, row - 4, seriesColour(series));
  marks_ += label(kRight - 24, row, "end", name);
}

void Chart::lead(std::span<const std::pair<double, double>> points) {
  if (points.empty()) return;
  for (const size_t series : {0, 1}) {
    std::string path;
    const auto add = [&](double x, double y) {
      path += fmt::format("{:.1f},{:.1f} ", placeAcross(x), placeUp(series == 0 ? std::max(y, 0.0) : std::min(y, 0.0)));
    };
    std::pair<double, double> last{points.front().first, 0};
    add(last.first, 0);
    for (const auto& [x, y] : points) {
      if (last.second * y < 0) add(std::lerp(last.first, x, last.second / (last.second - y)), 0);
      add(x, y);
      last = {x, y};
    }
    add(last.first, 0);
    marks_ += fmt::format(R"(<polygon points="{}" fill="{}" opacity=".6"/>)", path, seriesColour(series));
  }
  marks_ += fmt::format(R"(<path d="M{} {:.1f}H{}" stroke="currentColor" opacity=".6"/>)", kLeft, placeUp(0), kRight);
}

void Chart::pin(double x, double y, std::string_view name, std::string_view target, size_t series) {
  marks_ += fmt::format(
      R"svg(<a href="{}" font-size="8"><circle cx="{:.1f}" cy="{:.1f}" r="7" fill="var(--paper)" stroke="{}" stroke-width="1.5"/>{}</a>)svg",
      escapeHtml(target), placeAcross(x), placeUp(y), seriesColour(series),
      label(placeAcross(x), placeUp(y) + 3, "middle", name));
}

void Chart::dot(double x, double y, double low, double high, std::string_view name, size_t series) {
  const double across = placeAcross(x);
  marks_ += fmt::format(
      R"(<path d="M{0:.1f} {1:.1f}V{2:.1f}" stroke="{4}" stroke-width="2"/><circle cx="{0:.1f}" cy="{3:.1f}" r="5" fill="{4}"/>)",
      across, placeUp(low), placeUp(high), placeUp(y), seriesColour(series));
  const double width = kLetterWidth * text::displayWidth(name);
  const bool onRight = across + 9 + width < kWidth || across < (kLeft + kRight) / 2;
  const double anchor = across + (onRight ? 9 : -9);
  Span span{onRight ? anchor : anchor - width, onRight ? anchor + width : anchor, placeUp(y) - 3};
  const auto covers = [&](const Span& other) {
    return other.left < span.right && span.left < other.right && std::abs(other.baseline - span.baseline) < kLineHeight;
  };
  const double inwards = span.baseline < (kTop + kBottom) / 2 ? 1 : -1;
  while (std::any_of(labels_.begin(), labels_.end(), covers)) span.baseline += inwards;
  labels_.push_back(span);
  marks_ += label(anchor, span.baseline, onRight ? "start" : "end", name);
}

std::string Chart::svg(std::string_view description) const {
  std::string frame;
  for (const Axis::Tick& tick : up_.ticks) {
    frame += fmt::format(R"(<path d="M{} {:.1f}H{}" stroke="currentColor" opacity=".15"/>)", kLeft, placeUp(tick.value),
                         kRight);
    frame += label(kLeft - 6, placeUp(tick.value) + 4, "end", tick.label);
  }
  for (const Axis::Tick& tick : across_.ticks)
    frame += label(placeAcross(tick.value), kBottom + 17, "middle", tick.label);
  frame += label((kLeft + kRight) / 2, kHeight - 6, "middle", across_.title);
  frame += R"svg(<g transform="rotate(-90)">)svg" + label(-(kTop + kBottom) / 2, 12, "middle", up_.title) + "</g>";
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}" role="img" aria-label="{}" font-size="12" fill="currentColor">{}{}</svg>)",
      kWidth, kHeight, escapeHtml(description), frame, marks_);
}

}  // namespace kibitzer::render
