#include <set>

#include "cascadia/adapter/requests.h"
#include "cascadia/adapter/view.h"
#include "cascadia/game.h"
#include "cascadia/notation/market.h"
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
  return move.laysTile() && slotNumber(move, move.tileSlot) == pair.tile &&
         slotNumber(move, move.tokenSlot) == pair.token.value_or(pair.tile);
}

/// A slot past the market's is an own pair or a tile of the opening, where the game has those.
void requireSlots(const State& state, const wire::PairRequest& pair) {
  const bool numbersMore = state.rules.faster || state.opening();
  if (!numbersMore && std::max<int64_t>(pair.tile, pair.token.value_or(pair.tile)) > state.table.slots)
    throw InputError(Message("cascadia_move.no_such_slot", {{"last", state.table.slots}}));
}

wire::Gains gainsOf(const Score& before, const Score& after) {
  wire::Gains gains;
  const auto add = [&](std::string_view line, int gain) {
    if (gain != 0) gains.emplace_back(line, gain);
  };
  for (const Animal animal : kAnimals) add(kAnimalNames[animal], after.wildlife[animal] - before.wildlife[animal]);
  for (const Terrain terrain : kTerrains)
    add(kTerrainNames[terrain], after.corridors[terrain] - before.corridors[terrain]);
  add("landmarks", sumOf(after.landmarks) - sumOf(before.landmarks));
  add("nature", after.nature - before.nature);
  return gains;
}

/// `drafts` are all that lay the tile on one site in one way.
wire::Turning turningOf(const Scene& scene, std::span<const Move> drafts) {
  const State& state = scene.state;
  const Score tileAlone = scoreOfTileAlone(state, drafts.front());
  wire::Turning turning{spellTerrains(state.laidBy(drafts.front())),
                        gainsOf(scoreSeat(state.rules, state.mover()), tileAlone)};
  turning.spots.emplace();
  for (Move move : drafts) {
    if (!move.landmark) {
      turning.spots->push_back({move.spot ? scene.moverCells().spell(*move.spot) : std::string(wire::kBag),
                                gainsOf(tileAlone, scoreAfter(state, move))});
      continue;
    }
    if (!turning.landmarks) turning.landmarks.emplace();
    if (std::ranges::count(*turning.landmarks, spellCard(*move.landmark), &wire::LandmarkChoice::card) > 0) continue;
    move.spot.reset();
    Score after = scoreAfter(state, move);
    after.nature = tileAlone.nature;
    turning.landmarks->push_back({spellCard(*move.landmark), gainsOf(tileAlone, after)});
  }
  return turning;
}

wire::Site siteOf(const Scene& scene, std::span<const Move> drafts) {
  wire::Site site{wireCell(drafts.front().cell, scene.moverCells()), {}, {}};
  while (!drafts.empty()) {
    const auto count = static_cast<size_t>(std::ranges::count(drafts, drafts.front().rotation, &Move::rotation));
    site.turnings.push_back(turningOf(scene, drafts.first(count)));
    drafts = drafts.subspan(count);
  }
  site.spots = *site.turnings.front().spots;
  for (wire::Turning& turning : site.turnings) {
    if (scene.state.rules.gainsAddUp()) turning.spots.reset();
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
  requireSlots(scene.state, request);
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
  requireSlots(position.state(), request);
  Effort effort = question.effort();
  effort.moves = Effort::kAllMoves;
  effort.explain = false;
  return context.search(file, question, effort, [&](const service::TimedAdvice& timed, const Effort& /*forReasons*/) {
    return service::adviceAnswer(file, question, {bestInEachPlace(position, request, timed.advice), timed.seconds});
  });
}

wire::FollowedTable answerFollow(const protocol::MoveRequest& request, const service::RequestContext& /*context*/) {
  const service::GameFile file = service::readGameFile(request.position, Purpose::Score);
  const CascadiaPosition& position = positionOf(file);
  if (file.over()) throw service::gameIsOver();
  const Scene& scene = position.scene();
  const std::string move = service::moveText(position, request.move);
  return followedTableOf(awaitsOpponent(scene) ? followOpponent(scene, move) : follow(scene, position.parse(move)));
}

wire::WrittenTable answerNoteGame(const wire::NoteGameRequest& request, const service::RequestContext& /*context*/) {
  constexpr size_t kMostMoves = 200;
  const service::GameFile now = service::readGameFile(request.position, Purpose::Score);
  const Scene& table = positionOf(now).scene();
  if (request.moves.empty() || request.moves.size() > kMostMoves)
    throw InputError(Message("cascadia_request.noted_count", {{"most", kMostMoves}}));
  std::vector<NotedTurn> turns;
  for (const auto& [text, move] : request.moves) {
    const service::GameFile file = service::readUnfinishedGame(text);
    const CascadiaPosition& position = positionOf(file);
    turns.push_back({position.scene(), position.parse(service::moveText(position, move))});
    if (position.players() != table.state.players || position.turn() != turns.front().scene.state.turn)
      throw InputError(Message("cascadia_request.noted_seats"));
  }
  return {gameText(notedGame(turns, table))};
}

}  // namespace kibitzer::cascadia
