#pragma once

#include <span>
#include <string>

namespace kibitzer::render {

/// One node of a tree that is listed depth first.
struct TreeRow {
  enum class Shape { Maximum, Minimum, CutOff };

  int depth = 0;
  std::string move;
  std::string value;
  Shape shape = Shape::Maximum;
};

/// A line for each node, with those that are cut off on one line. `cutOff` is the word for them.
std::string treeText(std::span<const TreeRow> rows, std::string_view cutOff);
/// The root at the left, and a row for each leaf. What is cut off is faint and dashed.
std::string treeSvg(std::span<const TreeRow> rows, std::string_view description);

}  // namespace kibitzer::render
