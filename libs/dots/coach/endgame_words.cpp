#include "dots/coach/endgame_words.h"

#include <cmath>

#include "dots/notation/notation.h"

namespace kibitzer::dots {
namespace {

Message whoIs(int player, const Board& board) {
  return Message(player == board.turn() ? "dots.endgame.mover" : "dots.endgame.opponent");
}

Message chainsOf(const Endgame& endgame) {
  std::vector<Message> parts;
  if (endgame.longChains() > 0) parts.push_back(Message("dots.endgame.chains", {{"count", endgame.longChains()}}));
  if (endgame.loops() > 0) parts.push_back(Message("dots.endgame.loops", {{"count", endgame.loops()}}));
  return allOf(parts);
}

/// The rule fails where a double-cross comes before the long chains, or is left out of one.
bool followsLongChainRule(const Board& board, const Endgame& endgame) {
  const bool moverWantsOdd = (board.linesLeft() - board.boxesLeft()) % 2 == 0;
  return board.lineKinds().quiet() && endgame.lastSafe &&
         (endgame.controller == board.turn()) == (moverWantsOdd == (endgame.longChains() % 2 == 1));
}

void tellTheWayThere(const Board& board, const Endgame& endgame, Reason& reason) {
  for (const int player : {board.turn(), 1 - board.turn()}) {
    if (endgame.sacrificed[player] > 0)
      reason.add(
          Message("dots.endgame.sacrifices", {{"who", whoIs(player, board)}, {"count", endgame.sacrificed[player]}}));
  }
  const int holder = *endgame.controller;
  if (followsLongChainRule(board, endgame)) {
    reason.add(Message(endgame.longChains() == 0       ? "dots.endgame.control_by_none"
                       : endgame.longChains() % 2 == 1 ? "dots.endgame.control_by_odd"
                                                       : "dots.endgame.control_by_even",
                       {{"who", whoIs(holder, board)}, {"last", whoIs(*endgame.lastSafe, board)}}));
  } else {
    reason.add(Message(
        "dots.endgame.control",
        {{"who", whoIs(holder, board)}, {"opener", whoIs(1 - holder, board)}, {"count", endgame.opened.size()}}));
  }
}

bool areClose(const KnownLine& own, const KnownLine& other) {
  constexpr double kLeastGap = 0.25;
  if (own.exact() && other.exact()) return own.proved->low == other.proved->low;
  return !own.proved && !other.proved && own.estimate && other.estimate &&
         std::abs(*own.estimate - *other.estimate) < kLeastGap;
}

}  // namespace

std::optional<Endgame> KnownLine::endgame(const Board& board) const {
  if (continuation.empty()) return std::nullopt;
  std::vector<Line> play{line};
  play.insert(play.end(), continuation.begin(), continuation.end());
  return Endgame::of(board, play);
}

void tellEndgame(const Board& board, const KnownLine& known, const Endgame& endgame, Reason& reason) {
  reason.continuation = lineNames(board.grid(), known.continuation);
  for (const Endgame::Opened& opened : endgame.opened) {
    Area& area = reason.areas.emplace_back(Area{{}, opened.owner});
    for (const int box : opened.boxes) area.places.add(dotName(board.grid(), box));
  }
  if (endgame.controller) {
    reason.add(Message(known.exact() ? "dots.endgame.best_play" : "dots.endgame.likely_play",
                       {{"chains", chainsOf(endgame)}}));
    tellTheWayThere(board, endgame, reason);
  }
  const int player = endgame.controller.value_or(board.turn());
  const int margin = endgame.marginOf(player);
  const std::string_view code = !endgame.controller
                                    ? known.exact() ? "dots.endgame.shared_out" : "dots.endgame.likely_shared_out"
                                : margin > 0  ? "dots.endgame.control_is_enough"
                                : margin == 0 ? "dots.endgame.control_levels"
                                              : "dots.endgame.control_is_too_little";
  reason.add(Message(code, {{"who", whoIs(player, board)},
                            {"taken", endgame.after[player]},
                            {"count", endgame.after[0] + endgame.after[1]},
                            {"own", endgame.before[player]},
                            {"theirs", endgame.before[1 - player]}}));
}

void tellDifference(const Board& board, const KnownLine& own, const KnownLine& other, std::string_view otherName,
                    Reason& reason) {
  const auto here = own.endgame(board);
  const auto there = other.endgame(board);
  // With more players, equal margins may hide very different chances.
  reason.close = board.players() == 2 && areClose(own, other);
  if (!reason.close && !(here && there)) return;
  reason.against = lineName(board.grid(), other.line);
  if (reason.close)
    return reason.addComparison(
        Message(own.exact() ? "dots.difference.equal" : "dots.difference.close", {{"line", otherName}}));

  const int mover = board.turn();
  const auto lead = [&](const Endgame::PerPlayer& boxes) { return boxes[mover] - boxes[1 - mover]; };
  const int early = lead(here->before) - lead(there->before);
  const int late = lead(here->after) - lead(there->after);
  if (own.exact() && other.exact()) reason.gap = {{"early", 1.0 * early}, {"late", 1.0 * late}};
  if (!there->controller) {
    if (here->controller) reason.addComparison(Message("dots.difference.no_chains", {{"line", otherName}}));
  } else if (here->controller != there->controller) {
    reason.addComparison(
        Message("dots.difference.control",
                {{"line", otherName}, {"chains", chainsOf(*there)}, {"who", whoIs(*there->controller, board)}}));
  } else if (!reason.gap.empty()) {
    const int holder = *there->controller;
    reason.addComparison(Message("dots.difference.same_control", {{"line", otherName},
                                                                  {"taken", there->after[holder]},
                                                                  {"count", there->after[0] + there->after[1]},
                                                                  {"own", there->before[holder]},
                                                                  {"theirs", there->before[1 - holder]}}));
  }
}

}  // namespace kibitzer::dots
