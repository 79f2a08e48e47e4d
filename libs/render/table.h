#pragma once

#include <string>
#include <vector>

#include "render/style.h"

namespace kibitzer::render {

/// Text in columns, for people. Cells are made printable here.
class Table {
 public:
  enum class Align { Left, Right };

  struct Column {
    std::string heading;
    Align align = Align::Right;
  };

  explicit Table(std::vector<Column> columns);

  /// One cell for each column.
  void add(const std::vector<std::string>& cells, const Paint& paint = {});
  /// Whole lines, shown as they are under the last row.
  void addBelow(std::string lines) { rows_.back().below = std::move(lines); }
  /// A column in which every cell is empty is left out.
  std::string text(const Style& style) const;

 private:
  struct Row {
    std::vector<std::string> cells;
    Paint paint;
    std::string below;
  };

  std::vector<Align> aligns_;
  std::vector<Row> rows_;  ///< the headings first
};

}  // namespace kibitzer::render
