#include <fmt/core.h>

#include <set>

#include "cascadia/game.h"
#include "cascadia/notation/rows.h"
#include "cascadia/position.h"
#include "cascadia/rules/legal.h"
#include "cascadia/rules/scoring.h"
#include "cascadia/view/follow.h"
#include "service/board/cascadia_parts.h"
#include "service/board/requests.h"
#include "service/board/views.h"
#include "service/score.h"
#include "text/words.h"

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

Json field(const Json& object, const std::string& key, const Json& absent) {
  if (!object.is_object()) throw InputError(text::quote(toLine(object)) + " in 'players' is not a JSON object");
  if (!object.contains(key)) return absent;
  const Json& value = object[key];
  if (std::string_view(value.type_name()) == absent.type_name()) return value;
  throw InputError(fmt::format("{} must be a JSON {}", text::quote(key), absent.type_name()));
}

int wholeNumber(const Json& object, const std::string& key, int least, int most) {
  const Json value = field(object, key, 0);
  if (value.is_number_integer() && value.get<double>() >= least && value.get<double>() <= most) return value.get<int>();
  throw InputError(fmt::format("{} must be a whole number from {} to {}", text::quote(key), least, most));
}

/// Wildlife scores without regard to terrain, so every token stands on the same made-up tile.
Board boardOfTokens(const Json& tokens) {
  TypedBoard typed;
  for (const Json& token : tokens) {
    const auto letter = field(token, "token", "").get<std::string>();
    if (letter.size() != 1 || !animalOf(letter[0])) throw InputError("'token' must be B, E, S, H or F");
    const Hex cell{wholeNumber(token, "q", -kMaxCellNumber, kMaxCellNumber),
                   wholeNumber(token, "r", -kMaxCellNumber, kMaxCellNumber)};
    typed.add({{{}, animalOf(letter[0])}, typed.names.name(cell)});
  }
  Board board;
  for (const TypedCell& cell : typed.cells) board.put(board.lay(typed.names.cell(cell.name), cell.laid), *cell.token);
  return board;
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
  const GameFile file = unfinishedFile(job);
  const CascadiaPosition& position = tableOf(file);
  const Followed followed =
      follow(position.scene(), position.parse(text::decode(job.required("move", "a legal move"))));
  return tableJson(followed.scene, followed.emptyTiles, followed.emptyTokens);
}

Json answerQuickScore(const Job& job) {
  constexpr int kMostNature = 99;
  const Json players = job.structure("players", Json::array());
  if (players.empty() || players.size() > kMaxPlayers) throw job.options.mustBe("players", "a list of 1 to 4 players");
  Scene scene = CascadiaPosition::playable(*startGame(cascadia::game(), settingsOf(job), {})).scene();
  if (scene.scenario != 0) throw InputError("a scenario's goals need the whole board: use 'score'");
  State& state = scene.state;
  state.players = static_cast<int>(players.size());
  Scores scores;
  for (int seat = 0; seat < state.players; ++seat) {
    const Json& player = players[seat];
    scene.notes[seat].name = field(player, "name", "").get<std::string>();
    state.seats[seat] = {boardOfTokens(field(player, "tokens", Json::array())),
                         wholeNumber(player, "nature", 0, kMostNature)};
    scores[seat] = scoreSeat(state.rules, state.seats[seat]);
    for (const Terrain terrain : kTerrains) {
      scores[seat].corridors[terrain] = wholeNumber(player, std::string(kTerrainNames[terrain]), 0, Board::kMaxTiles);
    }
  }
  addBonuses(state, scores);
  Json json = sheetJson(sheetOf(scene, scores, true));
  for (int seat = 0; seat < state.players; ++seat) {
    json["boards"].push_back(creditJson(scene, seat, scores[seat], false));
  }
  return json;
}

}  // namespace kibitzer::service
