#include "dots/display/diagram.h"

#include <fmt/core.h>

#include "dots/notation/notation.h"
#include "render/chart.h"

namespace kibitzer::dots {

render::Diagram diagramOf(const Board& board, std::optional<Line> move, const Places& places, Notation notation) {
  constexpr int kBoxSide = 100;
  const Grid& grid = board.grid();
  const auto at = [&](int dot, double right, double down) {
    return render::Diagram::Point{kBoxSide * (grid.columnOf(dot) + right), kBoxSide * (grid.rowOf(dot) + down)};
  };
  render::Diagram diagram(20);
  const auto useLine = [&](std::string_view symbol, Line line, std::string_view colour) {
    const auto middle = line.vertical() ? at(line.dot(), 0, 0.5) : at(line.dot(), 0.5, 0);
    diagram.use(symbol, middle,
                fmt::format(R"svg(style="--player:{}" transform="rotate({} {} {})")svg", colour,
                            line.vertical() ? 90 : 0, middle.x, middle.y));
  };
  for (int box = 0; box < grid.dots(); ++box) {
    if (!grid.isBox(box)) continue;
    if (const int owner = board.owner(box); owner != Board::kNobody) {
      const std::string_view colour = render::seriesColour(owner);
      diagram.use("owned-box", at(box, 0.5, 0.5), fmt::format(R"(style="--player:{}")", colour));
      diagram.label(std::to_string(owner + 1), at(box, 0.5, 0.5), fmt::format(R"(font-size="40" fill="{}")", colour));
    } else if (places.has(dotName(grid, box))) {
      diagram.use("box-highlight", at(box, 0.5, 0.5));
    }
  }
  for (int id = 0; id < 2 * grid.dots(); ++id) {
    const Line line = Line::fromId(id);
    if (line.vertical() ? grid.rowOf(line.dot()) < grid.rows : grid.columnOf(line.dot()) < grid.columns)
      useLine(board.isOpen(line) ? "open-line" : "drawn-line", line, "var(--faint)");
  }
  if (move) {
    useLine("line-highlight", *move, "var(--accent)");
    useLine("drawn-line", *move, "var(--accent)");
  }
  for (int dot = 0; dot < grid.dots(); ++dot) diagram.use("dot", at(dot, 0, 0));
  constexpr std::string_view kCoordinate = R"svg(font-size="27" fill="var(--faint)")svg";
  const bool golem = notation == Notation::Golem;
  const int steps = golem ? 2 : 1;  // labels for each box
  for (int step = 0; step <= steps * grid.columns; ++step)
    diagram.label(std::string(1, static_cast<char>('a' + step)), at(0, 1.0 * step / steps, -0.4), kCoordinate);
  for (int step = 0; step <= steps * grid.rows; ++step)
    diagram.label(std::to_string(1 + (golem ? 2 * grid.rows - step : step)), at(0, -0.4, 1.0 * step / steps),
                  kCoordinate);
  return diagram;
}

}  // namespace kibitzer::dots
