#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "render/style.h"

namespace kibitzer::render {

/// A graph in characters, of values at 0, 1, 2 and so on. Every series has as many values, and at least two.
class Plot {
 public:
  /// `width` is in columns, labels included.
  Plot(int width, Style style) : width_(width), style_(style) {}

  /// Bars up and down from zero.
  void lead(std::vector<double> values);
  /// Drawn with the series' number from 1, so that it needs no colour.
  void line(std::vector<double> values, size_t series);
  /// Points at one place from below.
  void pin(int at) { pins_.push_back(at); }
  /// Names for the places, which are then spread wider, in place of their numbers.
  void name(std::vector<std::string> places) { names_ = std::move(places); }

  std::string text() const;

 private:
  struct Series {
    std::vector<double> values;
    std::optional<size_t> number;  ///< none for bars
  };

  /// What one column has in the row that stands for `level`, where rows are `step` apart.
  std::string cell(size_t at, double level, double step) const;

  int width_;
  Style style_;
  std::vector<Series> series_;
  std::vector<int> pins_;
  std::vector<std::string> names_;
};

}  // namespace kibitzer::render
