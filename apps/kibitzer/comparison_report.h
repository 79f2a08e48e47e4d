#pragma once

#include <span>
#include <string>

#include "service/compare.h"

namespace kibitzer::cli {

struct ComparedPosition {
  std::string name;
  service::GameFile file;
  service::Comparison comparison;
};

/// One position in full, or several in a table with a row for each method.
std::string comparisonText(std::span<const ComparedPosition> compared, bool trace, bool tree);
/// A row for each method in each position.
std::string comparisonCsv(std::span<const ComparedPosition> compared);
std::string comparisonPage(std::span<const ComparedPosition> compared);

}  // namespace kibitzer::cli
