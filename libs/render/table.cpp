#include "render/table.h"

#include <algorithm>

#include "text/words.h"

namespace kibitzer::render {

Table::Table(std::vector<Column> columns) {
  std::vector<std::string> headings;
  for (Column& column : columns) {
    headings.push_back(std::move(column.heading));
    aligns_.push_back(column.align);
  }
  add(headings, {.dim = true});
}

void Table::add(const std::vector<std::string>& cells, const Paint& paint) {
  Row& row = rows_.emplace_back();
  row.paint = paint;
  for (const std::string& cell : cells) row.cells.push_back(text::printable(cell));
  row.cells.resize(aligns_.size());
}

std::string Table::text(const Style& style) const {
  std::vector<std::string> lines(rows_.size());
  for (size_t column = 0; column < aligns_.size(); ++column) {
    int width = 0;
    for (size_t row = 1; row < rows_.size(); ++row)
      width = std::max(width, text::displayWidth(rows_[row].cells[column]));
    if (width == 0) continue;
    width = std::max(width, text::displayWidth(rows_.front().cells[column]));
    for (size_t row = 0; row < rows_.size(); ++row) {
      const std::string& cell = rows_[row].cells[column];
      const std::string padding(width - text::displayWidth(cell), ' ');
      lines[row] += "  " + (aligns_[column] == Align::Left ? cell + padding : padding + cell);
    }
  }
  std::string whole;
  for (size_t row = 0; row < rows_.size(); ++row) {
    lines[row].erase(lines[row].find_last_not_of(' ') + 1);
    whole += style.paint(lines[row], rows_[row].paint) + '\n' + rows_[row].below;
  }
  return whole;
}

}  // namespace kibitzer::render
