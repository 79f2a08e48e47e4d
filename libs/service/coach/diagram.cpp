#include "service/coach/diagram.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "cascadia/position.h"
#include "dots/game.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "render/chart.h"
#include "render/html.h"

namespace kibitzer::service {
namespace {

struct Point {
  double x = 0;
  double y = 0;
};

/// Shapes, and the frame that holds them.
class Drawing {
 public:
  /// `reach` is how far the shape goes from its centre.
  void add(Point centre, double reach, std::string_view shape) {
    low_ = {std::min(low_.x, centre.x - reach), std::min(low_.y, centre.y - reach)};
    high_ = {std::max(high_.x, centre.x + reach), std::max(high_.y, centre.y + reach)};
    shapes_ += fmt::format(R"svg(<g transform="translate({:.1f} {:.1f})">{}</g>)svg", centre.x, centre.y, shape);
  }
  double top() const { return low_.y; }
  double middle() const { return (low_.x + high_.x) / 2; }

  std::string svg(std::string_view description) const {
    return fmt::format(
        R"(<svg viewBox="{:.0f} {:.0f} {:.0f} {:.0f}" role="img" aria-label="{}" text-anchor="middle" fill="currentColor">{}</svg>)",
        low_.x, low_.y, high_.x - low_.x, high_.y - low_.y, render::escapeHtml(description), shapes_);
  }

 private:
  Point low_{HUGE_VAL, HUGE_VAL};
  Point high_{-HUGE_VAL, -HUGE_VAL};
  std::string shapes_;
};

std::string caption(std::string_view words, int size, std::string_view colour) {
  return fmt::format(R"svg(<text dy=".35em" font-size="{}" fill="{}">{}</text>)svg", size, colour, words);
}

Drawing drawDots(const dots::Board& board, dots::Line move, const Places& places) {
  constexpr int kSide = 40;
  const dots::Grid& grid = board.grid();
  const auto at = [&](int dot, double right = 0, double down = 0) {
    return Point{kSide * (grid.columnOf(dot) + right), kSide * (grid.rowOf(dot) + down)};
  };
  const auto square = [](std::string_view colour) {
    return fmt::format(R"(<path d="M-20-20h40v40h-40z" fill="{}" opacity=".22"/>)", colour);
  };
  Drawing drawing;
  for (int box = 0; box < grid.dots(); ++box) {
    if (!grid.isBox(box)) continue;
    if (const int owner = board.owner(box); owner != dots::Board::kNobody) {
      const std::string_view colour = render::seriesColour(owner);
      drawing.add(at(box, 0.5, 0.5), 0, square(colour) + caption(std::to_string(owner + 1), 16, colour));
    } else if (places.has(dots::dotName(grid, box))) {
      drawing.add(at(box, 0.5, 0.5), 0, square("var(--accent)"));
    }
  }
  for (int id = 0; id < 2 * grid.dots(); ++id) {
    const dots::Line line = dots::Line::fromId(id);
    const bool onBoard =
        line.vertical() ? grid.rowOf(line.dot()) < grid.rows : grid.columnOf(line.dot()) < grid.columns;
    if (!onBoard || (board.isOpen(line) && line != move)) continue;
    drawing.add(at(line.dot()), 0,
                fmt::format(R"(<path d="M0 0{}{}" stroke="{}" stroke-width="{}"/>)", line.vertical() ? 'v' : 'h', kSide,
                            line == move ? "var(--accent)" : "currentColor", line == move ? 6 : 2.5));
  }
  for (int dot = 0; dot < grid.dots(); ++dot) {
    const std::string name = dots::dotName(grid, dot);
    drawing.add(at(dot), 8, R"(<circle r="3.5"/>)");
    if (grid.rowOf(dot) == 0) drawing.add(at(dot, 0, -0.4), 8, caption(name.substr(0, 1), 11, "var(--faint)"));
    if (grid.columnOf(dot) == 0) drawing.add(at(dot, -0.4), 8, caption(name.substr(1), 11, "var(--faint)"));
  }
  return drawing;
}

constexpr double kHexRadius = 30;
constexpr double kHexWidth = kHexRadius * std::numbers::sqrt3;

/// Through `corners` corners, clockwise from the one at which an edge starts.
std::string hexPath(int firstEdge, int corners, double radius, std::string_view paint) {
  std::string points;
  for (int corner = firstEdge; corner < firstEdge + corners; ++corner) {
    const double angle = (corner - 0.5) * std::numbers::pi / 3;
    points += fmt::format("{:.1f},{:.1f} ", radius * std::cos(angle), radius * std::sin(angle));
  }
  return fmt::format(R"(<polygon points="{}" {}/>)", points, paint);
}

std::string tokenShape(cascadia::Animal animal, bool marked) {
  constexpr std::array kColours{"#5b3a24", "#946214", "#c93a5d", "#2a6aa8", "#cc5310"};
  return fmt::format(R"(<circle r="11" fill="{}" stroke="#fff" stroke-width="1.5"/>)", kColours[animal]) +
         (marked ? R"svg(<circle r="13.5" fill="none" stroke="var(--accent)" stroke-width="3"/>)svg" : "") +
         caption(cascadia::kAnimalLetters.substr(animal, 1), 13, "#fff");
}

std::string tileShape(cascadia::LaidTile laid, bool showsAnimals) {
  constexpr std::array kColours{"#6aab73", "#b9bfc7", "#ecd476", "#80bde6", "#b9d9a0"};
  const auto fill = [&](cascadia::Terrain terrain) { return fmt::format(R"(fill="{}")", kColours[terrain]); };
  std::string animals;
  for (const cascadia::Animal animal : cascadia::kAnimals) {
    if (showsAnimals && laid.tile.holds(animal)) animals += cascadia::kAnimalLetters[animal];
  }
  return hexPath(0, 6, kHexRadius - 0.7, fill(laid.tile.second)) +
         hexPath(laid.rotation, 4, kHexRadius - 0.7, fill(laid.tile.first)) + caption(animals, 12, "#1d2327");
}

std::string markShape() {
  return hexPath(0, 6, kHexRadius - 2, R"svg(fill="none" stroke="var(--accent)" stroke-width="4")svg");
}

/// Above what is drawn already.
void addMarket(Drawing& drawing, const cascadia::Table& table, const cascadia::Move& move) {
  const Point first{drawing.middle() - 1.5 * (kHexWidth + 8), drawing.top() - kHexRadius - 36};
  for (int slot = 0; slot < cascadia::kSlots; ++slot) {
    const Point centre{first.x + slot * (kHexWidth + 8), first.y};
    const bool tileGoes = move.endsTurn() && slot == move.tileSlot;
    const bool cleared =
        move.kind == cascadia::Move::Kind::Clear && std::ranges::count(table.tokens, table.tokens[slot]) >= 3;
    const bool tokenGoes = move.endsTurn() ? slot == move.tokenSlot : cleared || (move.wiped >> slot & 1) != 0;
    drawing.add(centre, kHexRadius + 2, tileShape({table.tiles[slot], 0}, true) + (tileGoes ? markShape() : ""));
    drawing.add({centre.x, centre.y + kHexRadius + 6}, 0, tokenShape(table.tokens[slot], tokenGoes));
  }
}

Drawing drawCascadia(const cascadia::Scene& scene, const cascadia::Move& move, const Places& places) {
  const cascadia::Table& table = scene.state.table;
  const bool draft = move.kind == cascadia::Move::Kind::Draft;
  cascadia::Board board = scene.state.mover().board;
  if (draft) board.lay(move.cell, {table.tiles[move.tileSlot], move.rotation});
  if (move.spot) board.put(board.find(*move.spot), table.tokens[move.tokenSlot]);

  Drawing drawing;
  for (int tile = 0; tile < board.size(); ++tile) {
    const cascadia::Hex cell = board.place(tile);
    const Point centre{kHexWidth * (cell.q + cell.r / 2.0), 1.5 * kHexRadius * cell.r};
    const std::string name = scene.moverCells().spell(cell);
    const std::optional<cascadia::Animal> token = board.token(tile);
    std::string shape = tileShape(board.tile(tile), !token);
    if (draft && cell == move.cell) {
      shape += markShape();
    } else if (places.has(name)) {
      shape += hexPath(0, 6, kHexRadius - 3,
                       R"svg(fill="none" stroke="var(--accent)" stroke-width="2" stroke-dasharray="4 3")svg");
    }
    drawing.add(centre, kHexRadius + 2, token ? shape + tokenShape(*token, cell == move.spot) : shape);
    drawing.add({centre.x, centre.y + 19}, 0, caption(name, 8, "#1d2327"));
  }
  addMarket(drawing, table, move);
  return drawing;
}

}  // namespace

std::string diagram(const Position& position, std::string_view move, const Places& places) {
  const std::string description = position.describe(move);
  if (&position.game() == &dots::game()) {
    const dots::Board& board = dots::boardOf(position);
    return drawDots(board, dots::readLine(board, move), places).svg(description);
  }
  const cascadia::CascadiaPosition& table = cascadia::CascadiaPosition::playable(position);
  return drawCascadia(table.scene(), table.parse(move), places).svg(description);
}

}  // namespace kibitzer::service
