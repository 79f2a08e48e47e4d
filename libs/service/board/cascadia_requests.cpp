#include <set>

#include "cascadia/game.h"
#include "cascadia/notation/tiles.h"
#include "cascadia/position.h"
#include "cascadia/rules/legal.h"
#include "cascadia/rules/scoring.h"
#include "cascadia/view/follow.h"
#include "service/board/cascadia_parts.h"
#include "service/board/requests.h"
#include "service/board/views.h"

namespace kibitzer::service {

using namespace cascadia;

namespace {

const CascadiaPosition& tableOf(const GameFile& file) {
  if (&file.position->game() != &cascadia::game()) throw InputError("this request is for Cascadia alone");
  return CascadiaPosition::playable(*file.position);
}

/// A tile and a token of the market, by their slots from 0.
struct Pair {
  int tile;
  int token;

  static Pair read(const Options& options) {
    const std::optional<int64_t> tile = options.integer("tile", 1, kSlots);
    if (!tile) throw InputError("the request has no 'tile': give a slot of the market, from 1 to 4");
    return {static_cast<int>(*tile) - 1, static_cast<int>(options.integer("token", 1, kSlots).value_or(*tile)) - 1};
  }
  bool takenBy(const Move& move) const {
    return move.kind == Move::Kind::Draft && move.tileSlot == tile && move.tokenSlot == token;
  }
};

template <size_t Count>
Json gainsJson(const std::array<std::string_view, Count>& lines, const std::array<int, Count>& before,
               const std::array<int, Count>& after) {
  Json gains = Json::object();
  for (size_t line = 0; line < Count; ++line) {
    if (after[line] != before[line]) gains[std::string(lines[line])] = after[line] - before[line];
  }
  return gains;
}

/// The corridors depend on how the tile is turned, and the other lines on where the token goes, so one draft of each
/// turning and one of each spot tell what all of them score.
Json siteJson(const Scene& scene, const std::vector<Move>& drafts) {
  const State& state = scene.state;
  const Score before = scoreSeat(state.rules, state.mover());
  Json json = cellJson(drafts.front().cell, scene.moverCells());
  for (const Move& move : drafts) {
    if (move.spot == drafts.front().spot) {
      json["turnings"].push_back(
          {{"terrains", spellTerrains({state.table.tiles[move.tileSlot], move.rotation})},
           {"gains", gainsJson(kTerrainNames, before.corridors, scoreAfter(state, move).corridors)}});
    }
    if (move.rotation == drafts.front().rotation) {
      const Score after = scoreAfter(state, move);
      Json gains = gainsJson(kAnimalNames, before.wildlife, after.wildlife);
      if (after.nature != before.nature) gains["nature"] = after.nature - before.nature;
      json["spots"].push_back({{"cell", move.spot ? scene.moverCells().spell(*move.spot) : "-"}, {"gains", gains}});
    }
  }
  return json;
}

/// The best draft of the pair for each place of its tile, and for each place of its token.
Advice bestInEachPlace(const CascadiaPosition& position, Pair pair, const Advice& advice) {
  Advice kept{{}, advice.examined};
  std::set<std::pair<int, int>> sites;
  std::set<std::pair<int, int>> spots;
  for (const RatedMove& rated : advice.moves) {
    const Move move = position.parse(rated.move);
    if (!pair.takenBy(move)) continue;
    const bool newSite = sites.emplace(move.cell.q, move.cell.r).second;
    const bool newSpot = move.spot && spots.emplace(move.spot->q, move.spot->r).second;
    if (newSite || newSpot) kept.moves.push_back(rated);
  }
  return kept;
}

}  // namespace

Json answerPlaces(const Job& job) {
  const GameFile file = unfinishedFile(job);
  const Scene& scene = tableOf(file).scene();
  const Pair pair = Pair::read(job.options);
  const Rim rim = rimOf(scene.state.mover().board);
  std::vector<std::vector<Move>> draftsAt(rim.size());
  forEachDraft(scene.state, rim, [&](const Move& move, int site, int /*spot*/) {
    if (pair.takenBy(move)) draftsAt[site].push_back(move);
  });
  Json json;
  json["sites"] = Json::array();
  for (const std::vector<Move>& drafts : draftsAt) {
    if (!drafts.empty()) json["sites"].push_back(siteJson(scene, drafts));
  }
  return json;
}

Json answerHeat(const Job& job) {
  const Question question = job.engine.question(job.options);
  const GameFile file = unfinishedFile(job);
  const CascadiaPosition& position = tableOf(file);
  const Pair pair = Pair::read(job.options);
  Effort effort = question.effort();
  effort.moves = Effort::kAllMoves;
  effort.explain = false;
  effort.stop = &job.stop;
  const Stopwatch watch;
  const auto answer = [&](const Advice& advice) {
    return adviceJson(file, question, {bestInEachPlace(position, pair, advice), watch.seconds()});
  };
  if (job.interim) effort.interim = [&](const Advice& advice) { job.interim(answer(advice)); };
  return answer(advise(file, job.engine.bot(position.game(), question.bot), effort).advice);
}

Json answerFollow(const Job& job) {
  const std::string move = text::decode(job.required("move", "a legal move"));
  const auto answer = [](const Followed& followed) {
    Json json = tableJson(followed.scene, followed.emptyTiles, followed.emptyTokens);
    json["next_turn"] = followed.nextTurn + 1;
    return json;
  };
  const GameFile scored = job.file(Purpose::Score);
  const auto* table = dynamic_cast<const CascadiaPosition*>(scored.position.get());
  if (table != nullptr && !scored.over() && awaitsOpponent(table->scene()))
    return answer(followOpponent(table->scene(), move));
  const GameFile file = unfinishedFile(job);
  const CascadiaPosition& position = tableOf(file);
  return answer(follow(position.scene(), position.parse(move)));
}

}  // namespace kibitzer::service
