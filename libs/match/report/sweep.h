#pragma once

#include <string>
#include <vector>

#include "match/match.h"
#include "render/style.h"

namespace kibitzer::match {

/// A match for each combination of the values of some settings.
struct Sweep {
  struct Axis {
    std::string name;
    std::vector<std::string> values;
  };

  std::vector<Axis> axes;
  std::vector<Result> results = {};  ///< with the first axis changing fastest
  size_t plotted = 0;                ///< the bot that the plots are of

  size_t size() const;
  /// The value of each axis in one match.
  std::vector<std::string> valuesAt(size_t match) const;

  std::string text(const render::Style& style, int width, Language language) const;
  /// One line, without its end.
  std::string json() const;
  /// A row for each bot of each match.
  std::string csv() const;
  std::string html(Language language) const;
};

}  // namespace kibitzer::match
