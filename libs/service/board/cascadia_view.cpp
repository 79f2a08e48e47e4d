#include "cascadia/notation/settings.h"
#include "cascadia/notation/tiles.h"
#include "cascadia/position.h"
#include "cascadia/rules/legal.h"
#include "cascadia/view/earners.h"
#include "cascadia/view/follow.h"
#include "cascadia/view/sheet.h"
#include "service/board/cascadia_parts.h"
#include "service/board/views.h"

namespace kibitzer::service {

using namespace cascadia;

namespace {

Json settingsJson(const Scene& scene) {
  Json json;
  for (const text::Line& line : text::parseDocument(settingsText(scene.state.rules, scene.scenario)).lines) {
    json[line.key] = line.value;
  }
  json["players"] = std::to_string(scene.state.players);
  return json;
}

Json boardJson(const Scene& scene, int seat) {
  const Seat& player = scene.state.seats[seat];
  const SeatNotes& notes = scene.notes[seat];
  Json json;
  json["name"] = notes.name;
  json["nature"] = player.nature;
  json["passes"] = player.passes;
  json["turns_left"] = player.turnsLeft();
  json["tiles"] = Json::array();
  for (int tile = 0; tile < player.board.size(); ++tile) {
    LaidTile laid = player.board.tile(tile);
    if ((notes.assumed >> tile & 1) != 0) laid.tile.animals = 0;
    Json entry = cellJson(player.board.place(tile), notes.cells);
    if (!notes.quick) entry["tile"] = spellLaid(laid);
    if (const std::optional<Animal> token = player.board.token(tile)) entry["token"] = tokenName(*token);
    json["tiles"].push_back(std::move(entry));
  }
  if (!notes.quick) return json;
  json["corridors"] = Json::object();
  for (const Terrain terrain : kTerrains) {
    if (const std::optional<int> size = notes.quick->corridors[terrain])
      json["corridors"][std::string(kTerrainNames[terrain])] = *size;
  }
  return json;
}

Json legalJson(const Scene& scene) {
  const State& state = scene.state;
  Json json{{"clear", false}, {"wipe", false}, {"split", state.mover().nature > 0}, {"pass", !canDraft(state)}};
  for (const Move& move : legalReplacements(state)) json[move.kind == Move::Kind::Clear ? "clear" : "wipe"] = true;
  for (const Site& site : rimOf(state.mover().board)) json["sites"].push_back(cellJson(site.cell, scene.moverCells()));
  return json;
}

Json unseenJson(const Table& table) {
  Json json;
  json["tiles"] = Json::array();
  for (int index = 0; index < kTileCount; ++index) {
    if (std::ranges::count(table.unseen, index) > 0) json["tiles"].push_back(spellLoose(kBoxTiles[index]));
  }
  for (const Animal animal : kAnimals) json["tokens"][tokenName(animal)] = std::max(0, table.bag[animal]);
  return json;
}

Json flawJson(const Scene& scene, const Flaw& flaw) {
  const auto& [kind, seat, cell, slot, tile] = flaw.subject;
  Json json{{"kind", kind},
            {"message", flaw.message.text(kEnglish)},
            {"possible", flaw.possible},
            {"stops_play", flaw.stopsPlay}};
  if (seat) json["player"] = *seat + 1;
  if (seat && cell) json["cell"] = scene.notes[*seat].cells.spell(*cell);
  if (slot) json["slot"] = *slot + 1;
  if (tile) json["tile"] = spellLoose(*tile);
  return json;
}

}  // namespace

Json creditJson(const Scene& scene, int seat, const Score& score) {
  const Board& board = scene.state.seats[seat].board;
  Json json;
  const auto add = [&](std::string_view line, Board::Cells tiles) {
    Json& places = json["earners"][std::string(line)] = Json::array();
    for (const int tile : EachBit(tiles)) places.push_back(tile);
  };
  for (const Animal animal : kAnimals) add(kAnimalNames[animal], scoringTokens(board, scene.state.rules, animal));
  for (const Terrain terrain : kTerrains) json["bonuses"][std::string(kTerrainNames[terrain])] = score.bonuses[terrain];
  if (scene.notes[seat].quick) return json;
  Board::Cells rewarded = 0;
  for (const Terrain terrain : kTerrains) {
    add(kTerrainNames[terrain], largestCorridor(board, terrain));
    if (score.bonuses[terrain] > 0) rewarded |= largestCorridor(board, terrain);
  }
  add("nature", filledKeystones(board));
  add("bonus", rewarded);
  return json;
}

Json tableJson(const Scene& scene, unsigned emptyTiles, unsigned emptyTokens) {
  const State& state = scene.state;
  Json json;
  json["settings"] = settingsJson(scene);
  json["turn"] = state.turn + 1;
  json["cleared"] = state.cleared;
  json["market"] = Json::array();
  const bool partial = (scene.givenTiles | scene.givenTokens) != 0;
  if (partial) {
    emptyTiles = ~scene.givenTiles;
    emptyTokens = ~scene.givenTokens;
  }
  for (int slot = 0; slot < kSlots && (partial || scene.showsMarket()); ++slot) {
    Json& entry = json["market"].emplace_back(Json::object());
    if ((emptyTiles >> slot & 1) == 0) entry["tile"] = spellLoose(state.table.tiles[slot]);
    if ((emptyTokens >> slot & 1) == 0) entry["token"] = tokenName(state.table.tokens[slot]);
  }
  Json& discarded = json["discarded"] = Json::array();
  for (const Tile tile : scene.discardedTiles) discarded.push_back(spellLoose(tile));
  for (const Animal animal : kAnimals) {
    for (int count = 0; count < scene.discardedTokens[animal]; ++count) discarded.push_back(tokenName(animal));
  }
  for (int seat = 0; seat < state.players; ++seat) json["boards"].push_back(boardJson(scene, seat));
  return json;
}

Json cascadiaView(const Position& any) {
  const auto& position = dynamic_cast<const CascadiaPosition&>(any);
  const Scene& scene = position.scene();
  const Scores scores = scoresOf(scene);
  Json json = tableJson(scene, 0, 0);
  for (int seat = 0; seat < position.players(); ++seat) {
    json["boards"][seat].update(creditJson(scene, seat, scores[seat]));
  }
  if (position.findings().playable() && !position.over()) json["legal"] = legalJson(scene);
  if (awaitsOpponent(scene)) json["opponent"]["clear"] = !scene.state.cleared && scene.state.table.threeOfAKind() != 0;
  json["unseen"] = unseenJson(scene.state.table);
  json["flaws"] = Json::array();
  for (const Flaw& flaw : position.findings().flaws()) json["flaws"].push_back(flawJson(scene, flaw));
  return json;
}

Json cascadiaBox() {
  Json json;
  for (const Tile tile : kBoxTiles) json["tiles"].push_back(spellLoose(tile));
  for (int index = 0; index < std::ssize(kStarterTiles); ++index) {
    Json entry = cellJson(kStarterCells[index % kStarterSize], {});
    entry["tile"] = spellLaid(kStarterTiles[index]);
    json["starters"][index / kStarterSize].push_back(std::move(entry));
  }
  return json;
}

}  // namespace kibitzer::service
