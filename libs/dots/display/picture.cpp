#include "dots/display/picture.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <vector>

#include "dots/notation/notation.h"

namespace kibitzer::dots {
namespace {

/// The pieces of a picture. All that lie between two dots are equally wide.
struct Glyphs {
  std::string_view dot, horizontal, vertical, markedHorizontal, markedVertical, gap;
};

constexpr Glyphs kPlainGlyphs{"+", "---", "|", "@@@", "@", "   "};
constexpr Glyphs kColourGlyphs{"●", "━━━", "┃", "╍╍╍", "╏", "   "};

constexpr std::array<uint8_t, kMaxPlayers> kPlayerColours{26, 160, 28, 91, 130, 30};
constexpr render::Paint kFaint{.foreground = 244};
constexpr render::Paint kMark{.foreground = 16, .background = 220, .bold = true};
constexpr render::Paint kTint{.background = 151};

render::Paint playerPaint(int player) {
  return {.foreground = 231, .background = kPlayerColours[player], .bold = true};
}

std::string endRow(std::string row) {
  row.erase(row.find_last_not_of(' ') + 1);
  return row + '\n';
}

struct Painter {
  const Board& board;
  const Glyphs& glyphs;
  render::Style style;
  std::optional<Line> marked;
  std::span<const int> tinted;

  std::string line(Line line) const {
    if (line == marked) return style.paint(line.vertical() ? glyphs.markedVertical : glyphs.markedHorizontal, kMark);
    if (board.isOpen(line)) return std::string(line.vertical() ? " " : glyphs.gap);
    return std::string(line.vertical() ? glyphs.vertical : glyphs.horizontal);
  }

  std::string box(int box) const {
    std::string inside(glyphs.gap);
    const int owner = board.owner(box);
    if (owner == Board::kNobody) return std::ranges::count(tinted, box) > 0 ? style.paint(inside, kTint) : inside;
    inside[(inside.size() - 1) / 2] = playerLetter(owner);
    return style.paint(inside, playerPaint(owner));
  }

  std::string rowOfDots(int row) const {
    std::string text(glyphs.dot);
    for (int column = 0; column < board.grid().columns; ++column) {
      text += line(Line::rightOf(board.grid().dotAt(row, column)));
      text += glyphs.dot;
    }
    return text;
  }

  std::string rowOfBoxes(int row) const {
    std::string text = line(Line::below(board.grid().dotAt(row, 0)));
    for (int column = 0; column < board.grid().columns; ++column) {
      const int dot = board.grid().dotAt(row, column);
      text += box(dot) + line(Line::below(dot + 1));
    }
    return text;
  }
};

}  // namespace

std::string labelledBoard(const Board& board, const render::Style& style, std::optional<Line> marked,
                          std::span<const int> tintedBoxes, bool turnKnown, Notation notation) {
  const Grid& grid = board.grid();
  const Painter painter{board, style.colour ? kColourGlyphs : kPlainGlyphs, style, marked, tintedBoxes};
  const bool golem = notation == Notation::Golem;
  std::string letters = "    a";
  for (int column = 1; column <= (golem ? 2 : 1) * grid.columns; ++column)
    letters += fmt::format("{:>{}}", static_cast<char>('a' + column), golem ? 2 : 4);
  const auto label = [&](int number) { return style.paint(fmt::format("{:>2}  ", number), kFaint); };
  std::string text = style.paint(letters, kFaint) + '\n';
  for (int row = 0; row <= grid.rows; ++row) {
    const int fromBottom = 2 * (grid.rows - row) + 1;
    text += endRow(label(golem ? fromBottom : row + 1) + painter.rowOfDots(row));
    if (row < grid.rows) text += endRow((golem ? label(fromBottom - 1) : "    ") + painter.rowOfBoxes(row));
  }
  text += '\n';
  if (board.players() != 2) text += style.paint(fmt::format("players: {}", board.players()), kFaint) + '\n';
  std::vector<std::string> scores;
  for (int player = 0; player < board.players(); ++player) {
    const std::string letter = style.paint(std::string(1, playerLetter(player)), playerPaint(player));
    scores.push_back(fmt::format("{} has {}", letter, board.score(player)));
  }
  text += style.paint(turnKnown ? fmt::format("turn: {}  #", board.turn() + 1) : "#", kFaint);
  text += fmt::format(" {}", fmt::join(scores, ", "));
  if (turnKnown) text += board.over() ? "; the game is over" : fmt::format("; {} to move", playerLetter(board.turn()));
  if (marked) {
    text +=
        fmt::format("; {} marks {}", style.paint(style.colour ? "╍" : "@", kMark), lineName(grid, *marked, notation));
  }
  return text + '\n';
}

}  // namespace kibitzer::dots
