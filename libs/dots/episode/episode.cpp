// Dots and Boxes for learning agents: an action is a line. docs/reference/environments.md has the layout.
#include "game/episode.h"

#include <algorithm>

#include "dots/notation/notation.h"
#include "dots/position.h"

namespace kibitzer::dots {
namespace {

static_assert(kMaxPlayers <= Standing::kMostSeats);

struct Action {
  /// A box by its dot, and by its place among the boxes. On the border, both are the line's one box.
  struct Box {
    int16_t dot;
    int16_t index;
  };

  Line line;
  std::array<Box, 2> beside;
};

/// The horizontal lines row by row, and then the vertical ones.
std::vector<Action> actionsOn(const Grid& grid) {
  std::vector<Action> actions;
  const auto add = [&](Line line) {
    const auto [before, after] = grid.boxesBeside(line);
    const auto box = [&](int dot, int otherwise) {
      if (dot == Grid::kOutside) dot = otherwise;
      return Action::Box{static_cast<int16_t>(dot), static_cast<int16_t>(dot - grid.rowOf(dot))};
    };
    actions.push_back({line, {box(before, after), box(after, before)}});
  };
  for (int dot = 0; dot < grid.dots(); ++dot) {
    if (grid.columnOf(dot) < grid.columns) add(Line::rightOf(dot));
  }
  for (int dot = 0; dot < grid.dotAt(grid.rows, 0); ++dot) add(Line::below(dot));
  return actions;
}

/// What all the copies of an episode have in common.
struct Origin {
  DotsPosition position;
  std::vector<Action> actions = actionsOn(position.board().grid());
};

class DotsEpisode final : public Episode {
 public:
  explicit DotsEpisode(const DotsPosition& position)
      : origin_(std::make_shared<const Origin>(Origin{position})),
        arrays_(2 *
                (origin_->actions.size() + static_cast<size_t>(position.players()) * position.board().grid().boxes())),
        board_(position.board()) {
    readBoard();
  }

  std::unique_ptr<Episode> clone() const override { return std::make_unique<DotsEpisode>(*this); }

  void restart(const Position* /*dealt*/) override {
    board_ = origin_->position.board();
    played_.clear();
    readBoard();
  }

  std::unique_ptr<Position> position() const override {
    Record record = origin_->position.record();
    record.moves.insert(record.moves.end(), played_.begin(), played_.end());
    return std::make_unique<DotsPosition>(std::move(record));
  }

  const Standing& standing() const override { return standing_; }
  std::span<const int8_t> mask() const override { return std::span(arrays_).first(lines()); }

  void observe(int seat, ObservationWriter& writer) const override {
    const Grid grid = board_.grid();
    const int players = board_.players();
    std::copy_n(&arrays_[drawnAt()], lines(), writer.next("lines", {lines()}).data());
    const std::span<int8_t> boxes = writer.next("boxes", {players, grid.rows, grid.columns});
    std::copy_n(&arrays_[ownedAt() + seat * grid.boxes()], boxes.size(), boxes.data());
    const int ahead = board_.over() ? -1 : board_.turn() - seat + (board_.turn() < seat ? players : 0);
    const std::span<int8_t> turn = writer.next("turn", {players});
    for (int place = 0; place < players; ++place) turn[place] = place == ahead ? 1 : 0;
  }

  void step(int number, const Deal& /*deal*/) override {
    const Action& action = origin_->actions[number];
    const int mover = board_.turn();
    if (board_.play(action.line) > 0) {
      for (const Action::Box box : action.beside) setOwned(mover, box.index, board_.owner(box.dot) == mover);
      readScores();
    }
    standing_.turn = board_.turn();
    played_.push_back(action.line);
    int8_t* const open = &arrays_[number];
    open[drawnAt()] = 1;
    *open = 0;
  }

  std::string nameOf(int action) const override { return lineName(board_.grid(), origin_->actions[action].line); }
  std::optional<std::string> moveEndedBy(int action) const override { return nameOf(action); }
  std::vector<int> actionsOf(std::string_view move) const override {
    const Line line = readLine(board_, move, origin_->position.notation());
    return {static_cast<int>(std::ranges::find(origin_->actions, line, &Action::line) - origin_->actions.begin())};
  }

 private:
  int lines() const { return static_cast<int>(origin_->actions.size()); }
  int drawnAt() const { return lines(); }
  int ownedAt() const { return 2 * lines(); }

  void readBoard() {
    std::ranges::fill(arrays_, int8_t{0});
    std::fill_n(arrays_.begin(), lines(), int8_t{1});
    for (int number = 0; board_.linesLeft() < lines() && number < lines(); ++number) {
      const Action& action = origin_->actions[number];
      if (board_.isOpen(action.line)) continue;
      std::swap(arrays_[number], arrays_[drawnAt() + number]);
      for (const Action::Box box : action.beside) {
        if (board_.owner(box.dot) != Board::kNobody) setOwned(board_.owner(box.dot), box.index, true);
      }
    }
    standing_ = {.turn = board_.turn()};
    readScores();
  }

  void setOwned(int seat, int box, bool owned) {
    const int boxes = board_.grid().boxes();
    const int at = ownedAt() + seat * boxes + box;
    arrays_[at + board_.players() * boxes] = arrays_[at] = owned ? 1 : 0;
  }

  /// The last line always closes a box, so this also sees the end.
  void readScores() {
    for (int seat = 0; seat < kMaxPlayers; ++seat) standing_.scores[seat] = board_.score(seat);
    if (!board_.over()) return;
    standing_.over = true;
    for (int seat = 0; seat < board_.players(); ++seat)
      standing_.winners |= (board_.margin(seat) >= 0 ? 1U : 0U) << seat;
  }

  Standing standing_;
  std::shared_ptr<const Origin> origin_;
  std::vector<Line> played_;
  /// The open lines, the drawn ones, and a plane of boxes for each seat. They follow the board, so that an observation
  /// takes only a few copies. The planes are there twice, so that those from any seat on lie in one piece.
  std::vector<int8_t> arrays_;
  Board board_;
};

}  // namespace

std::unique_ptr<Episode> episodeOf(const Position& position) {
  return std::make_unique<DotsEpisode>(dynamic_cast<const DotsPosition&>(position));
}

}  // namespace kibitzer::dots
