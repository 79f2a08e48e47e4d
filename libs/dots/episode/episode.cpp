// Dots and Boxes for learning agents: an action is a line. docs/reference/environments.md has the layout.
#include "game/episode.h"

#include <algorithm>

#include "dots/notation/notation.h"
#include "dots/position.h"

namespace kibitzer::dots {
namespace {

static_assert(kMaxPlayers <= Standing::kMostSeats);

/// The horizontal lines row by row, and then the vertical ones.
std::vector<Line> linesByAction(const Grid& grid) {
  std::vector<Line> lines;
  for (int dot = 0; dot < grid.dots(); ++dot) {
    if (grid.columnOf(dot) < grid.columns) lines.push_back(Line::rightOf(dot));
  }
  for (int dot = 0; dot < grid.dotAt(grid.rows, 0); ++dot) lines.push_back(Line::below(dot));
  return lines;
}

class DotsEpisode final : public Episode {
 public:
  explicit DotsEpisode(const DotsPosition& position)
      : lines_(linesByAction(position.board().grid())),
        open_(lines_.size()),
        drawn_(lines_.size()),
        owned_(size_t{2} * position.players() * position.board().grid().boxes()),
        board_(position.board()),
        record_(position.record()) {
    readBoard();
  }

  std::unique_ptr<Episode> clone() const override { return std::make_unique<DotsEpisode>(*this); }

  void load(const Position& position) override {
    const auto& ours = dynamic_cast<const DotsPosition&>(position);
    board_ = ours.board();
    record_ = ours.record();
    readBoard();
  }

  std::unique_ptr<Position> position() const override { return std::make_unique<DotsPosition>(record_); }

  const Standing& standing() const override { return standing_; }
  std::span<const int8_t> mask() const override { return open_; }

  void observe(int seat, ObservationWriter& writer) const override {
    const Grid& grid = board_.grid();
    const int players = board_.players();
    std::ranges::copy(drawn_, writer.next("lines", {grid.lines()}).data());
    const std::span<int8_t> boxes = writer.next("boxes", {players, grid.rows, grid.columns});
    std::copy_n(&owned_[static_cast<size_t>(seat) * grid.boxes()], boxes.size(), boxes.data());
    const int ahead = board_.turn() - seat;
    writer.zeros("turn", {players})[ahead < 0 ? ahead + players : ahead] = board_.over() ? 0 : 1;
  }

  void step(int action, const Deal& /*deal*/) override {
    const Line line = lines_[action];
    record_.moves.push_back(line);
    open_[action] = 0;
    drawn_[action] = 1;
    if (board_.play(line) > 0) {
      for (const int box : board_.grid().boxesBeside(line)) {
        if (box != Grid::kOutside) readOwner(box);
      }
      readScores();
    }
    standing_.turn = board_.turn();
  }

  std::string nameOf(int action) const override { return lineName(board_.grid(), lines_[action]); }
  std::optional<std::string> moveEndedBy(int action) const override { return nameOf(action); }
  std::vector<int> actionsOf(std::string_view move) const override {
    return {static_cast<int>(std::ranges::find(lines_, readLine(board_, move, record_.notation)) - lines_.begin())};
  }

 private:
  void readBoard() {
    for (size_t action = 0; action < lines_.size(); ++action) {
      const bool open = board_.isOpen(lines_[action]);
      open_[action] = open ? 1 : 0;
      drawn_[action] = open ? 0 : 1;
    }
    std::ranges::fill(owned_, int8_t{0});
    if (board_.boxesLeft() < board_.grid().boxes()) {
      for (int dot = 0; dot < board_.grid().dots(); ++dot) readOwner(dot);
    }
    standing_ = {.turn = board_.turn()};
    readScores();
  }

  void readOwner(int box) {
    if (board_.owner(box) == Board::kNobody) return;
    const Grid& grid = board_.grid();
    const int index = board_.owner(box) * grid.boxes() + box - grid.rowOf(box);
    owned_[index] = owned_[index + owned_.size() / 2] = 1;
  }

  /// The last line always closes a box, so this also sees the end.
  void readScores() {
    standing_.over = board_.over();
    for (int seat = 0; seat < board_.players(); ++seat) {
      standing_.scores[seat] = board_.score(seat);
      if (board_.over() && board_.margin(seat) >= 0) standing_.winners |= 1U << seat;
    }
  }

  // The arrays follow the board line by line, so that an observation takes only a few copies.
  Standing standing_;
  std::vector<Line> lines_;
  std::vector<int8_t> open_;
  std::vector<int8_t> drawn_;
  std::vector<int8_t> owned_;  ///< a plane for each seat, twice over, so that all follow any seat's in one piece
  Board board_;
  Record record_;
};

}  // namespace

std::unique_ptr<Episode> episodeOf(const Position& position) {
  return std::make_unique<DotsEpisode>(dynamic_cast<const DotsPosition&>(position));
}

}  // namespace kibitzer::dots
