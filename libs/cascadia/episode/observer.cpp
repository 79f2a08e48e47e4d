#include "cascadia/episode/observer.h"

#include <algorithm>

#include "cascadia/notation/settings.h"
#include "cascadia/rules/scenarios.h"

namespace kibitzer::cascadia {
namespace {

using Bytes = std::span<int8_t>;

constexpr int kEdgeWidth = kDirections * kTerrainCount;
/// The terrain of each edge, the animals, and whether it is a keystone.
constexpr int kTileWidth = kEdgeWidth + kAnimalCount + 1;
/// The letters from A to G, and the two variants.
constexpr int kCardWidth = 9;
constexpr int kScoreWidth = kAnimalCount + 3 * kTerrainCount;

Bytes rowOf(Bytes part, int row, int width) { return part.subspan(static_cast<size_t>(row) * width, width); }
int8_t byteOf(int value) { return static_cast<int8_t>(std::clamp<int>(value, INT8_MIN, INT8_MAX)); }

void writeBits(Bytes row, unsigned bits) {
  for (const int bit : EachBit(bits)) row[bit] = 1;
}

void writeTile(Bytes row, const LaidTile& laid) {
  for (int direction = 0; direction < kDirections; ++direction)
    row[direction * kTerrainCount + laid.edge(direction)] = 1;
  writeBits(row.subspan(kEdgeWidth), laid.tile.animals);
  row.back() = laid.tile.keystone() ? 1 : 0;
}

/// From the board's first tile, since a file may put a board anywhere.
void writeCell(Bytes row, const Board& board, Hex cell) {
  const Hex offset = cell - board.place(0);
  row[0] = byteOf(offset.q);
  row[1] = byteOf(offset.r);
}

/// A card that is absent or hidden leaves its row empty.
void writeCards(Bytes part, const Cards& cards) {
  for (const Animal animal : kAnimals) {
    const Card* card = cards[animal];
    if (card == nullptr || card->hidden()) continue;
    int column = card->name.front() - 'A';
    if (!card->animal) column = card->name == variantNames().front() ? kCardWidth - 2 : kCardWidth - 1;
    if (column < kCardWidth) rowOf(part, animal, kCardWidth)[column] = 1;
  }
}

class Observer {
 public:
  Observer(const Scene& scene, const MoveBuilder& builder, int seat, ObservationWriter& writer)
      : scene_(scene), state_(scene.state), builder_(builder), seat_(seat), players_(state_.players), writer_(writer) {}

  void write(const Scores& scores) {
    writeBoards();
    writeSeats(scores);
    writeMarket();
    writeSupply();
    writeRules();
    writeSites();
    writeMoveSoFar();
  }

 private:
  /// The observer comes first, and then the others in the order of play.
  int seatAt(int place) const { return (seat_ + place) % players_; }
  bool moving() const { return state_.turn == seat_ && !state_.over(); }
  bool hasChosen(MoveStage stage) const { return moving() && builder_.stage() > stage; }

  void writeBoards() {
    const Bytes tiles = writer_.zeros("tiles", {players_, kFullBoard, kTileWidth});
    const Bytes cells = writer_.zeros("cells", {players_, kFullBoard, 2}, -kFullBoard, kFullBoard);
    const Bytes tokens = writer_.zeros("tokens", {players_, kFullBoard, kAnimalCount});
    const Bytes landmarks = writer_.zeros("landmarks", {players_, kFullBoard, kTerrainCount});
    for (int place = 0; place < players_; ++place) {
      const Seat& seat = state_.seats[seatAt(place)];
      const Board& board = seat.board;
      for (int tile = 0; seat.known && tile < std::min(board.size(), kFullBoard); ++tile) {
        const int row = place * kFullBoard + tile;
        writeTile(rowOf(tiles, row, kTileWidth), board.tile(tile));
        writeCell(rowOf(cells, row, 2), board, board.place(tile));
        if (const std::optional<Animal> token = board.token(tile)) rowOf(tokens, row, kAnimalCount)[*token] = 1;
        if ((board.landmarks() >> tile & 1) == 0) continue;
        if (const auto card = board.landmarkOn(tile)) rowOf(landmarks, row, kTerrainCount)[card->terrain] = 1;
      }
    }
    // The new tile shows as soon as it lies still, in the row that names it as the token's spot.
    if (!hasChosen(ChooseRotation)) return;
    const Board& board = state_.mover().board;
    const Move& move = builder_.move();
    writeTile(rowOf(tiles, board.size(), kTileWidth), state_.laidBy(move));
    writeCell(rowOf(cells, board.size(), 2), board, move.cell);
    if (hasChosen(ChooseLandmark) && move.landmark)
      rowOf(landmarks, board.size(), kTerrainCount)[move.landmark->terrain] = 1;
  }

  void writeSeats(const Scores& scores) {
    const Bytes taken = writer_.zeros("landmark_cards", {players_, kTerrainCount, LandmarkCard::kLetters});
    const Bytes ownTiles = writer_.zeros("own_tiles", {players_, kOwnPairs, kTileWidth});
    const Bytes ownTokens = writer_.zeros("own_tokens", {players_, kOwnPairs, kAnimalCount});
    const Bytes points = writer_.zeros("scores", {players_, kScoreWidth}, INT8_MIN, INT8_MAX);
    const Bytes nature = writer_.zeros("nature", {players_}, 0, INT8_MAX);
    const Bytes turnsLeft = writer_.zeros("turns_left", {players_}, 0, kTurns);
    const Bytes turn = writer_.zeros("turn", {players_});
    for (int place = 0; place < players_; ++place) {
      const Seat& seat = state_.seats[seatAt(place)];
      for (const Terrain terrain : kTerrains) {
        if (const std::optional<LandmarkCard> card = seat.board.landmarkOf(terrain))
          rowOf(taken, place * kTerrainCount + terrain, LandmarkCard::kLetters)[card->letter] = 1;
      }
      for (int slot = 0; slot < kOwnPairs; ++slot) {
        const std::optional<Offer>& own = seat.own[slot];
        if (!own) continue;
        writeTile(rowOf(ownTiles, place * kOwnPairs + slot, kTileWidth), {own->tile, 0});
        rowOf(ownTokens, place * kOwnPairs + slot, kAnimalCount)[own->token] = 1;
      }
      const Score& score = scores[seatAt(place)];
      auto at = rowOf(points, place, kScoreWidth).begin();
      for (const auto& lines : {score.wildlife, score.corridors, score.bonuses, score.landmarks})
        at = std::ranges::transform(lines, at, byteOf).out;
      nature[place] = byteOf(seat.nature);
      turnsLeft[place] = byteOf(seat.turnsLeft());
      turn[place] = seatAt(place) == state_.turn && !state_.over() ? 1 : 0;
    }
  }

  void writeMarket() {
    const Table& table = state_.table;
    const Bytes tiles = writer_.zeros("market_tiles", {kSlots, kTileWidth});
    const Bytes tokens = writer_.zeros("market_tokens", {kSlots, kAnimalCount});
    for (int slot = 0; scene_.showsMarket() && slot < table.slots; ++slot) {
      writeTile(rowOf(tiles, slot, kTileWidth), {table.tiles[slot], 0});
      rowOf(tokens, slot, kAnimalCount)[table.tokens[slot]] = 1;
    }
    const Bytes opening = writer_.zeros("opening_tiles", {players_, kTileWidth});
    for (int slot = 0; slot < std::min(table.opening.size(), players_); ++slot)
      writeTile(rowOf(opening, slot, kTileWidth), {table.opening[slot], 0});
    const Bytes faceUp = writer_.zeros("face_up", {kTerrainCount, LandmarkCard::kLetters});
    for (const Terrain terrain : kTerrains)
      writeBits(rowOf(faceUp, terrain, LandmarkCard::kLetters), table.faceUp[terrain]);
  }

  void writeSupply() {
    const Table& table = state_.table;
    const Box& box = *table.box;
    std::ranges::transform(table.bag, writer_.next("bag", {kAnimalCount}, 0, box.tokensPerAnimal).begin(), byteOf);
    const Bytes unseen = writer_.zeros("unseen", {box.tileCount()});
    for (const uint8_t index : table.unseen) unseen[index] = 1;
    // Nobody can tell which of equal tiles was drawn, so the first ones count as unseen.
    for (int index = 1; index < box.tileCount(); ++index) {
      for (int at = index; at > 0 && unseen[at] > unseen[at - 1] && box.tiles[at] == box.tiles[at - 1]; --at)
        std::swap(unseen[at], unseen[at - 1]);
    }
  }

  void writeRules() {
    Rules rules = state_.rules;
    const std::optional<Animal> secret = scene_.notes[seat_].secret;
    if (rules.set == RuleSet::Secret) {  // the state has the cards that its mover knows
      rules.cards = scene_.trueCards;
      for (const Animal animal : kAnimals) {
        if (scene_.isSecret(animal) && animal != secret) rules.cards[animal] = hiddenCard(animal);
      }
    }
    writeCards(writer_.zeros("cards", {kAnimalCount, kCardWidth}), rules.cards);
    writeCards(writer_.zeros("alternatives", {kAnimalCount, kCardWidth}), rules.alternatives);
    writeBits(writer_.zeros("secret", {kAnimalCount}), secret ? 1U << *secret : 0);
    writer_.zeros("rules", {static_cast<int>(kRuleSets.size())})[static_cast<int>(rules.set)] = 1;
    const Readings& readings = rules.readings;
    const std::array switches{rules.landmarks,    rules.faster,           rules.bonuses,
                              readings.flatHerds, readings.ringsWithGaps, readings.trimmedBranches};
    std::ranges::copy(switches, writer_.next("switches", {static_cast<int>(switches.size())}).begin());
    writer_.zeros("scenario", {kScenarioCount + 1})[state_.scenario] = 1;
  }

  void writeSites() {
    const Bytes edges = writer_.zeros("sites", {kMaxSites, kEdgeWidth});
    const Bytes cells = writer_.zeros("site_cells", {kMaxSites, 2}, -kFullBoard, kFullBoard);
    for (int index = 0; moving() && index < builder_.sites().size(); ++index) {
      const Site& site = builder_.sites()[index];
      for (const Terrain terrain : kTerrains) {
        for (const int direction : EachBit(site.facing[terrain]))
          rowOf(edges, index, kEdgeWidth)[direction * kTerrainCount + terrain] = 1;
      }
      writeCell(rowOf(cells, index, 2), state_.mover().board, site.cell);
    }
  }

  void writeMoveSoFar() {
    writeBits(writer_.zeros("this_turn", {2}), (state_.cleared ? 1U : 0U) | (state_.ownTaken ? 2U : 0U));
    const Bytes stage = writer_.zeros("stage", {kStageCount});
    const Bytes chosen = writer_.zeros("chosen", {kActionCount});
    const Bytes tile = writer_.zeros("held_tile", {kTileWidth});
    const Bytes token = writer_.zeros("held_token", {kAnimalCount});
    if (!moving()) return;
    stage[builder_.stage()] = 1;
    for (const int action : builder_.chosen()) chosen[action] = 1;
    if (!hasChosen(ChooseTaking)) return;
    const Offer offer = state_.offerOf(builder_.move());
    writeTile(tile, {offer.tile, 0});
    if (builder_.move().kind != Move::Kind::Open) token[offer.token] = 1;
  }

  const Scene& scene_;
  const State& state_;
  const MoveBuilder& builder_;
  int seat_;
  int players_;
  ObservationWriter& writer_;
};

}  // namespace

void writeObservation(const Scene& scene, const Scores& scores, const MoveBuilder& builder, int seat,
                      ObservationWriter& writer) {
  Observer(scene, builder, seat, writer).write(scores);
}

}  // namespace kibitzer::cascadia
