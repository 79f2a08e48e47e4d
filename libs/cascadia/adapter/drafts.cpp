#include <set>

#include "cascadia/adapter/requests.h"
#include "cascadia/adapter/view.h"
#include "cascadia/game.h"
#include "cascadia/notation/tiles.h"
#include "cascadia/notation/writer.h"
#include "cascadia/rules/legal.h"
#include "cascadia/view/noted_game.h"

namespace kibitzer::cascadia {
namespace {

const CascadiaPosition& positionOf(const service::GameFile& file) {
  if (&file.position->game() != &game()) throw InputError(Message("request.other_game", {{"game", game().title()}}));
  return static_cast<const CascadiaPosition&>(*file.position);
}

bool takesPair(const Move& move, const wire::PairRequest& pair) {
  return move.kind == Move::Kind::Draft && move.tileSlot + 1 == pair.tile &&
         move.tokenSlot + 1 == pair.token.value_or(pair.tile);
}

template <size_t Count>
wire::Gains gainsOf(const std::array<std::string_view, Count>& lines, const std::array<int, Count>& before,
                    const std::array<int, Count>& after) {
  wire::Gains gains;
  for (size_t line = 0; line < Count; ++line) {
    if (after[line] != before[line]) gains.emplace_back(lines[line], after[line] - before[line]);
  }
  return gains;
}

/// The corridors depend on how the tile is turned, and the other lines on where the token goes, so one draft of each
/// turning and one of each spot tell what all of them score.
wire::Site siteOf(const Scene& scene, const std::vector<Move>& drafts) {
  const State& state = scene.state;
  const Score before = scoreSeat(state.rules, state.mover());
  wire::Site site{wireCell(drafts.front().cell, scene.moverCells()), {}, {}};
  for (const Move& move : drafts) {
    if (move.spot == drafts.front().spot) {
      site.turnings.push_back({spellTerrains({state.table.tiles[move.tileSlot], move.rotation}),
                               gainsOf(kTerrainNames, before.corridors, scoreAfter(state, move).corridors)});
    }
    if (move.rotation == drafts.front().rotation) {
      const Score after = scoreAfter(state, move);
      wire::Gains gains = gainsOf(kAnimalNames, before.wildlife, after.wildlife);
      if (after.nature != before.nature) gains.emplace_back("nature", after.nature - before.nature);
      site.spots.push_back({move.spot ? scene.moverCells().spell(*move.spot) : std::string(wire::kBag), gains});
    }
  }
  return site;
}

/// The best draft of the pair for each place of its tile, and for each place of its token.
Advice bestInEachPlace(const CascadiaPosition& position, const wire::PairRequest& pair, const Advice& advice) {
  Advice kept{{}, advice.examined};
  std::set<std::pair<int, int>> sites;
  std::set<std::pair<int, int>> spots;
  for (const RatedMove& rated : advice.moves) {
    const Move move = position.parse(rated.move);
    if (!takesPair(move, pair)) continue;
    const bool newSite = sites.emplace(move.cell.q, move.cell.r).second;
    const bool newSpot = move.spot && spots.emplace(move.spot->q, move.spot->r).second;
    if (newSite || newSpot) kept.moves.push_back(rated);
  }
  return kept;
}

}  // namespace

wire::Sites answerPlaces(const wire::PairRequest& request, const service::RequestContext& /*context*/) {
  const service::GameFile file = service::readUnfinishedGame(request.position);
  const Scene& scene = positionOf(file).scene();
  const Rim rim = rimOf(scene.state.mover().board);
  std::vector<std::vector<Move>> draftsAt(rim.size());
  forEachDraft(scene.state, rim, [&](const Move& move, int site, int /*spot*/) {
    if (takesPair(move, request)) draftsAt[site].push_back(move);
  });
  wire::Sites answer;
  for (const std::vector<Move>& drafts : draftsAt) {
    if (!drafts.empty()) answer.sites.push_back(siteOf(scene, drafts));
  }
  return answer;
}

protocol::Advice answerHeat(const wire::PairRequest& request, const service::RequestContext& context) {
  const service::Question question = context.question();
  const service::GameFile file = service::readUnfinishedGame(request.position);
  const CascadiaPosition& position = positionOf(file);
  Effort effort = question.effort();
  effort.moves = Effort::kAllMoves;
  effort.explain = false;
  return context.search(file, question, effort, [&](const service::TimedAdvice& timed, const Effort& /*forReasons*/) {
    return service::adviceAnswer(file, question, {bestInEachPlace(position, request, timed.advice), timed.seconds});
  });
}

wire::FollowedTable answerFollow(const protocol::MoveRequest& request, const service::RequestContext& context) {
  const service::GameFile file = service::readGameFile(request.position, Purpose::Score);
  const CascadiaPosition& position = positionOf(file);
  if (file.over()) throw service::gameIsOver();
  const Scene& scene = position.scene();
  const std::string move = context.moveText(position, request.move);
  return followedTableOf(awaitsOpponent(scene) ? followOpponent(scene, move) : follow(scene, position.parse(move)));
}

wire::WrittenTable answerNoteGame(const wire::NoteGameRequest& request, const service::RequestContext& context) {
  constexpr size_t kMostMoves = 200;
  const service::GameFile now = service::readGameFile(request.position, Purpose::Score);
  const Scene& table = positionOf(now).scene();
  if (request.moves.empty() || request.moves.size() > kMostMoves)
    throw InputError(Message("cascadia_request.noted_count", {{"most", kMostMoves}}));
  std::vector<NotedTurn> turns;
  for (const auto& [text, move] : request.moves) {
    const service::GameFile file = service::readUnfinishedGame(text);
    const CascadiaPosition& position = positionOf(file);
    turns.push_back({position.scene(), position.parse(context.moveText(position, move))});
    if (position.players() != table.state.players || position.turn() != turns.front().scene.state.turn)
      throw InputError(Message("cascadia_request.noted_seats"));
  }
  return {gameText(notedGame(turns, table))};
}

}  // namespace kibitzer::cascadia
