#include "cascadia/adapter/view.h"

#include "cascadia/notation/quick.h"
#include "cascadia/notation/settings.h"
#include "cascadia/notation/tiles.h"
#include "cascadia/rules/habitat.h"
#include "cascadia/rules/legal.h"
#include "cascadia/rules/scenarios.h"
#include "cascadia/view/earners.h"
#include "cascadia/view/sheet.h"

namespace kibitzer::cascadia {
namespace {

wire::Board wireBoard(const Scene& scene, int seat) {
  const Seat& player = scene.state.seats[seat];
  const SeatNotes& notes = scene.notes[seat];
  wire::Board board{notes.name, player.nature, player.passes, player.turnsLeft()};
  for (int tile = 0; tile < player.board.size(); ++tile) {
    LaidTile laid = player.board.tile(tile);
    if ((notes.assumed >> tile & 1) != 0) laid.tile.animals = 0;
    wire::Pieces pieces;
    if (!notes.quick) pieces.tile = spellLaid(laid);
    if (const std::optional<Animal> token = player.board.token(tile)) pieces.token = wireAnimal(*token);
    if (const std::optional<LandmarkCard> card = player.board.landmarkOn(tile)) pieces.landmark = spellCard(*card);
    if (notes.quick) pieces.figure = notes.quick->figures[tile];
    board.tiles.push_back({wireCell(player.board.place(tile), notes.cells), pieces});
  }
  if (notes.secret) board.secret = wireAnimal(*notes.secret);
  if (scene.state.rules.faster && player.known) {
    board.own.emplace();
    for (const std::optional<Offer>& pair : player.own)
      board.own->push_back(!pair             ? wire::Pieces{}
                           : pair == Offer{} ? wire::Pieces{"?", {}}
                                             : wire::Pieces{spellLoose(pair->tile), wireAnimal(pair->token)});
  }
  if (!notes.quick) return board;
  if (scene.state.rules.landmarks) board.taken.emplace();
  for (const std::optional<TakenCard>& taken : notes.quick->taken) {
    if (!taken) continue;
    board.taken->push_back({spellCard(taken->card), std::nullopt});
    if (taken->figure) board.taken->back().figure.emplace(*taken->figure);
  }
  board.corridors.emplace();
  for (const Terrain terrain : kTerrains) {
    if (const std::optional<int> size = notes.quick->corridors[terrain])
      board.corridors->emplace_back(kTerrainNames[terrain], *size);
  }
  return board;
}

/// Slots are bits: those named are shown as empty.
wire::TableCentre centreOf(const Scene& scene, unsigned emptyTiles, unsigned emptyTokens) {
  const State& state = scene.state;
  wire::TableCentre centre{{}, state.turn + 1, state.cleared, {}, {}};
  for (const text::Line& line : text::parseDocument(settingsText(scene.publicRules(), state.scenario)).lines)
    centre.settings.emplace_back(line.key, line.value);
  centre.settings.emplace_back("players", std::to_string(state.players));
  const bool partial = (scene.givenTiles | scene.givenTokens) != 0;
  if (partial) {
    emptyTiles = ~scene.givenTiles;
    emptyTokens = ~scene.givenTokens;
  }
  for (int slot = 0; slot < state.table.slots && (partial || scene.showsMarket()); ++slot) {
    wire::Pieces& pieces = centre.market.emplace_back();
    if ((emptyTiles >> slot & 1) == 0) pieces.tile = spellLoose(state.table.tiles[slot]);
    if ((emptyTokens >> slot & 1) == 0) pieces.token = wireAnimal(state.table.tokens[slot]);
  }
  for (const Tile tile : scene.discardedTiles) centre.discarded.push_back(spellLoose(tile));
  for (const Animal animal : kAnimals)
    centre.discarded.insert(centre.discarded.end(), scene.discardedTokens[animal], wireAnimal(animal));
  if (state.rules.landmarks) centre.available.emplace();
  forEachCard(state.table.faceUp, [&](LandmarkCard card) { centre.available->push_back(spellCard(card)); });
  if (state.opening()) centre.opening.emplace();
  for (const Tile tile : state.table.opening) centre.opening->push_back(spellLoose(tile));
  if (state.ownTaken) centre.extra = true;
  if (state.rules.box->standIn) centre.standIn = true;
  return centre;
}

wire::LegalMoves wireLegalMoves(const Scene& scene) {
  const State& state = scene.state;
  wire::LegalMoves legal{.split = state.affordable() > 0, .pass = !canDraft(state), .sites = {}};
  for (const Move& move : legalReplacements(state)) (move.kind == Move::Kind::Clear ? legal.clear : legal.wipe) = true;
  for (const Site& site : rimOf(state.mover().board)) legal.sites.push_back(wireCell(site.cell, scene.moverCells()));
  if (state.mayPlayOwn()) legal.own = true;
  if (state.opening()) {
    legal.open.emplace();
    for (const Move& taking : takings(state)) legal.open->push_back(taking.tileSlot + 1);
  }
  if (const std::optional<Animal> secret = scene.notes[state.turn].secret)
    legal.secretCard = state.rules.cards[*secret]->name;
  return legal;
}

wire::Unseen wireUnseen(const Table& table) {
  wire::Unseen unseen;
  for (int index = 0; index < table.box->tileCount(); ++index) {
    if (std::ranges::count(table.unseen, index) > 0) unseen.tiles.push_back(spellLoose(table.box->tiles[index]));
  }
  for (const Animal animal : kAnimals) unseen.tokens.emplace_back(wireAnimal(animal), std::max(0, table.bag[animal]));
  return unseen;
}

wire::Flaw wireFlaw(const Scene& scene, const Flaw& flaw, Language language) {
  const auto& [kind, seat, cell, slot, tile] = flaw.subject;
  wire::Flaw answer{std::string(kind), flaw.message.text(language), flaw.possible, flaw.stopsPlay};
  if (seat) answer.player = *seat + 1;
  if (seat && cell) answer.cell = scene.notes[*seat].cells.spell(*cell);
  if (slot) answer.slot = *slot + 1;
  if (tile) answer.tile = spellLoose(*tile);
  return answer;
}

void addBrokenGoals(const Scene& scene, std::vector<wire::CreditedBoard>& boards) {
  const ScoreSheet sheet = sheetOf(scene, {});
  for (const PlayerScore& player : sheet.players) {
    std::vector<std::string> broken;
    for (size_t index = 0; const auto& [goal, met] : player.goals) {
      if (requirementsOf(scene.state.scenario)[index++].isBan() && !met) broken.push_back(goal);
    }
    if (!broken.empty()) boards[player.seat].brokenGoals = std::move(broken);
  }
}

}  // namespace

protocol::Words wire::animalLetters() {
  protocol::Words letters;
  for (const cascadia::Animal animal : kAnimals) letters.push_back(kAnimalLetters.substr(animal, 1));
  return letters;
}

wire::Cell wireCell(Hex cell, CellNames names) { return {names.spell(cell), cell.q, cell.r}; }

wire::Animal wireAnimal(Animal animal) { return wire::Animal(kAnimalLetters.substr(animal, 1)); }

wire::Credit creditOf(const Scene& scene, int seat, const Score& score) {
  const Board& board = scene.state.seats[seat].board;
  wire::Credit credit;
  const Rules& rules = scene.state.rules;
  const std::optional<QuickScore>& quick = scene.notes[seat].quick;
  const auto listOf = [](Board::Cells tiles) {
    std::vector<int> list;
    for (const int tile : EachBit(tiles)) list.push_back(tile);
    return list;
  };
  const auto add = [&](std::string_view line, Board::Cells tiles) { credit.earners.emplace_back(line, listOf(tiles)); };
  for (const Animal animal : kAnimals) {
    // The tiles of a quick score are blank, so a card that looks at them cannot tell which tokens earn.
    const bool untold = quick && questionFor(rules, animal) != nullptr;
    add(kAnimalNames[animal], score.wildlife[animal] == 0 ? 0
                              : untold                    ? board.tokens()[animal]
                                                          : scoringTokens(board, rules, animal));
  }
  for (const Terrain terrain : kTerrains) credit.bonuses.emplace_back(kTerrainNames[terrain], score.bonuses[terrain]);
  if (rules.landmarks) credit.landmarks.emplace();
  for (int terrain = 0; terrain < kTerrainCount && quick; ++terrain) {
    if (quick->taken[terrain])
      credit.landmarks->push_back({spellCard(quick->taken[terrain]->card), score.landmarks[terrain], {}});
  }
  if (quick) return credit;
  Board::Cells rewarded = 0;
  Board::Cells ofLandmarks = 0;
  for (const Terrain terrain : kTerrains) {
    const Habitat habitat(board, terrain);
    const std::optional<LandmarkCard> card = board.landmarkOf(terrain);
    add(kTerrainNames[terrain], habitat.scoring(rules.set, card));
    if (score.bonuses[terrain] > 0) rewarded |= habitat.scoring(rules.set, card);
    if (!card) continue;
    Board::Cells tiles = habitat.counted(*card, board.tokens());
    for (const int tile : EachBit(board.landmarks())) tiles |= Board::Cells{board.landmarkOn(tile) == card} << tile;
    credit.landmarks->push_back({spellCard(*card), score.landmarks[terrain], listOf(tiles)});
    if (score.landmarks[terrain] > 0) ofLandmarks |= tiles;
  }
  if (rules.landmarks) add("landmarks", ofLandmarks);
  add("nature", filledKeystones(board));
  add("bonus", rewarded);
  return credit;
}

wire::CascadiaView viewOf(const CascadiaPosition& position, Language language) {
  const Scene& scene = position.scene();
  const Scores scores = scoresOf(scene);
  wire::CascadiaView view{centreOf(scene, 0, 0), {}, {}, {}, wireUnseen(scene.state.table), {}};
  for (int seat = 0; seat < position.players(); ++seat) {
    view.boards.push_back({wireBoard(scene, seat), creditOf(scene, seat, scores[seat])});
    if (const std::optional<Animal> secret = scene.notes[seat].secret; secret && !scene.trueCards[*secret]->hidden())
      view.boards.back().secretCard = scene.trueCards[*secret]->name;
  }
  if (scene.state.scenario != 0) addBrokenGoals(scene, view.boards);
  if (position.findings().playable() && !position.over()) view.legal = wireLegalMoves(scene);
  if (awaitsOpponent(scene)) view.opponent = {!scene.state.cleared && scene.state.table.threeOfAKind() != 0};
  for (const Flaw& flaw : position.findings().flaws()) view.flaws.push_back(wireFlaw(scene, flaw, language));
  return view;
}

wire::FollowedTable followedTableOf(const Followed& followed) {
  const Scene& scene = followed.scene;
  wire::FollowedTable table{centreOf(scene, followed.emptyTiles, followed.emptyTokens), {}, followed.nextTurn + 1};
  for (int seat = 0; seat < scene.state.players; ++seat) table.boards.push_back(wireBoard(scene, seat));
  return table;
}

}  // namespace kibitzer::cascadia
