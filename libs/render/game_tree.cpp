#include "render/game_tree.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "render/html.h"

namespace kibitzer::render {
namespace {

std::string_view signOf(const TreeRow& row) { return row.shape == TreeRow::Shape::Maximum ? "▲" : "▼"; }

}  // namespace

std::string treeText(std::span<const TreeRow> rows, std::string_view cutOff) {
  std::string lines;
  for (size_t at = 0; at < rows.size(); ++at) {
    const TreeRow& row = rows[at];
    const bool cut = row.shape == TreeRow::Shape::CutOff;
    if (cut && rows[at - 1].shape == row.shape && rows[at - 1].depth == row.depth) {
      lines.insert(lines.size() - 1, ' ' + row.move);
      continue;
    }
    for (int depth = 0; depth < row.depth; ++depth) lines += "│ ";
    lines += cut ? fmt::format("{}: {}\n", cutOff, row.move)
                 : fmt::format("{}{}{} {}\n", row.move, row.move.empty() ? "" : " ", signOf(row), row.value);
  }
  return lines;
}

std::string treeSvg(std::span<const TreeRow> rows, std::string_view description) {
  constexpr int kColumn = 125;
  constexpr int kLabel = 92;
  constexpr int kRow = 18;
  std::string marks;
  std::vector<int> parents;  // the height of the latest node at each depth
  int y = 0;
  int deepest = 0;
  for (size_t at = 0; at < rows.size(); ++at) {
    const TreeRow& row = rows[at];
    if (at == 0 || row.depth <= rows[at - 1].depth) y += kRow;
    parents.resize(row.depth);
    const int x = row.depth * kColumn;
    const bool cut = row.shape == TreeRow::Shape::CutOff;
    marks += cut ? R"(<g opacity=".55" stroke-dasharray="3 3" font-style="italic">)" : "<g>";
    if (row.depth > 0) {
      marks += fmt::format(R"(<path d="M{} {}h12V{}H{}" fill="none" stroke="currentColor"/>)", x - kColumn + kLabel,
                           parents.back(), y, x - 4);
    }
    marks += fmt::format(R"(<text x="{}" y="{}">{} {} {}</text></g>)", x, y + 4, escapeHtml(row.move),
                         cut ? "✂" : signOf(row), escapeHtml(row.value));
    parents.push_back(y);
    deepest = std::max(deepest, row.depth);
  }
  return fmt::format(
      R"(<svg viewBox="0 0 {0} {1}" style="width: {0}px" role="img" aria-label="{2}" font-size="12" fill="currentColor">{3}</svg>)",
      deepest * kColumn + kLabel, y + kRow, escapeHtml(description), marks);
}

}  // namespace kibitzer::render
