#include "dots/view/endgame.h"

#include <algorithm>

#include "dots/graph/from_board.h"

namespace kibitzer::dots {

Endgame Endgame::of(Board board, std::span<const Line> play) {
  Endgame endgame;
  endgame.before = {board.score(0), board.score(1)};
  for (const Line& line : play) {
    const LineKinds kinds = board.lineKinds();
    const int mover = board.turn();
    if (kinds.closing.size() == 0) {
      const AfterLine after(board, line);
      const int given = after.capturable.boxes;
      if (given >= kLongChain) {
        if (!endgame.controller) {
          endgame.controller = 1 - mover;
          endgame.before = {board.score(0), board.score(1)};
        }
        Opened& opened = endgame.opened.emplace_back(Opened{{}, after.capturable.declinable == 4});
        for (int box = 0; box < board.grid().dots(); ++box) {
          if (after.rest.owner(box) != board.owner(box)) opened.boxes.push_back(box);
        }
      } else if (!endgame.controller && kinds.safe.size() > 0) {
        if (given == 0) endgame.lastSafe = mover;
        if (&line != play.data()) endgame.sacrificed[mover] += given;
      }
    }
    board.play(line);
  }
  endgame.after = {board.score(0) - endgame.before[0], board.score(1) - endgame.before[1]};
  for (Opened& opened : endgame.opened) {
    const auto first = 2 * std::ranges::count_if(opened.boxes, [&](int box) { return board.owner(box) == 0; });
    opened.owner = first == std::ssize(opened.boxes)  ? board.owner(opened.boxes[0])
                   : first > std::ssize(opened.boxes) ? 0
                                                      : 1;
  }
  return endgame;
}

int Endgame::loops() const { return static_cast<int>(std::ranges::count(opened, true, &Opened::loop)); }

}  // namespace kibitzer::dots
