#include "cascadia/display/wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cascadia/notation/market.h"
#include "cascadia/notation/tiles.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

constexpr std::array<std::string_view, kDirections> kCompass{"east", "south-east", "south-west",
                                                             "west", "north-west", "north-east"};
constexpr std::array<std::string_view, kSlots> kSlotNames{"1", "2", "3", "4"};

/// "forest-mountain" or "forest keystone".
std::string terrainsInWords(Tile tile) {
  std::vector<std::string_view> names;
  for (const int terrain : EachBit(tile.terrains())) names.push_back(kTerrainNames[terrain]);
  return fmt::format("{}{}", fmt::join(names, "-"), tile.keystone() ? " keystone" : "");
}

std::string slotsInWords(unsigned slots) {
  std::vector<std::string_view> names;
  for (const int slot : EachBit(slots)) names.push_back(kSlotNames[slot]);
  return (names.size() == 1 ? "slot " : "slots ") + text::listed(names, "and");
}

std::string tokenInWords(const Move& move, const Scene& scene) {
  const State& state = scene.state;
  const std::string_view animal = kAnimalNames[state.offerOf(move).token];
  if (!move.spot) return fmt::format("Send the {} back to the bag.", animal);
  const Board& board = state.mover().board;
  const bool onNewTile = *move.spot == move.cell;
  const Tile under = onNewTile ? state.offerOf(move).tile : board.tile(board.find(*move.spot)).tile;
  return fmt::format(
      "Put the {} on {}{}.", animal,
      onNewTile ? "it" : fmt::format("the {} at {}", terrainsInWords(under), scene.moverCells().spell(*move.spot)),
      under.keystone() ? ", which earns a nature token" : "");
}

std::string takingInWords(const Move& move, const State& state) {
  if (move.kind == Move::Kind::Open) return fmt::format("Take tile {} of the opening", move.tileSlot + 1);
  const std::string_view own = move.kind == Move::Kind::Own ? "your own " : "";
  const int first = move.kind == Move::Kind::Own ? kFirstOwnSlot : 1;
  if (!move.split()) return fmt::format("Take {}pair {}", own, first + move.tileSlot);
  return fmt::format("Spend {} to take {}tile {} with token {}", priceInWords(state.table), own, first + move.tileSlot,
                     first + move.tokenSlot);
}

std::string draftInWords(const Move& move, const Scene& scene) {
  const LaidTile laid = scene.state.laidBy(move);
  std::string words =
      fmt::format("{}. Lay the {} at {}{}.", takingInWords(move, scene.state),
                  laid.tile.keystone() ? terrainsInWords(laid.tile) : "tile", scene.moverCells().spell(move.cell),
                  laid.tile.rotations() == 1 ? "" : ", " + turningInWords(laid));
  if (const std::optional<LandmarkCard> card = move.landmark) {
    words += fmt::format(" Put the {} landmark on it, and take card {}: {}.", kTerrainNames[card->terrain],
                         spellCard(*card).back(), landmarkInWords(*card).text(kEnglish));
  }
  return move.kind == Move::Kind::Open ? words : words + ' ' + tokenInWords(move, scene);
}

}  // namespace

std::string tileInWords(Tile tile) {
  std::vector<std::string_view> animals;
  for (const int animal : EachBit(tile.animals)) animals.push_back(kAnimalNames[animal]);
  return animals.empty() ? terrainsInWords(tile)
                         : fmt::format("{} for {}", terrainsInWords(tile), fmt::join(animals, "/"));
}

std::string turningInWords(LaidTile laid) {
  if (!laid.tile.halved()) {
    std::vector<std::string> parts;
    for (const int terrain : EachBit(laid.tile.terrains())) {
      std::vector<std::string_view> edges;
      for (const int edge : EachBit(laid.edgesOf(kTerrains[terrain]))) edges.push_back(kCompass[edge]);
      parts.push_back(fmt::format("{} to the {}", kTerrainNames[terrain], text::listed(edges, "and")));
    }
    return fmt::format("{}", fmt::join(parts, "; "));
  }
  const Halves halves = halvesOf(laid);
  const int middleEdge = (laid.rotation + 1) % kDirections;
  const int leftFaces = halves.left == laid.tile.first() ? middleEdge : opposite(middleEdge);
  return fmt::format("{} to the {}, {} to the {}", kTerrainNames[halves.left], kCompass[leftFaces],
                     kTerrainNames[halves.right], kCompass[opposite(leftFaces)]);
}

std::string_view priceInWords(const Table& table) { return table.price == 1 ? "a nature token" : "two nature tokens"; }

Message countedInWords(LandmarkCard card) {
  const LandmarkCard::Kind kind =
      card.kind() == LandmarkCard::Kind::FewCorridors ? LandmarkCard::Kind::Corridors : card.kind();
  const std::string code = fmt::format("landmark.counts.{}", kLandmarkKindNames[static_cast<int>(kind)]);
  if (card.animals() == 0) return Message(code, {{"terrain", terrainName(card.terrain)}});
  std::vector<Message> animals;
  for (const int animal : EachBit(card.animals())) animals.push_back(animalName(kAnimals[animal]));
  return Message(code, {{"terrain", terrainName(card.terrain)}, {"animals", allOf(animals)}});
}

Message landmarkInWords(LandmarkCard card) {
  using enum LandmarkCard::Kind;
  const bool oneEach = card.kind() == Animals || card.kind() == Variety || card.kind() == Corridors;
  const std::string code =
      fmt::format("landmark.gives.{}", oneEach ? "one_each" : kLandmarkKindNames[static_cast<int>(card.kind())]);
  if (card.kind() == Flat) return Message(code);
  if (card.kind() == Joined || card.kind() == Enlarged) return Message(code, {{"terrain", terrainName(card.terrain)}});
  return Message(code, {{"counted", countedInWords(card)}});
}

std::string moveInWords(const Move& move, const Scene& scene) {
  switch (move.kind) {
    case Move::Kind::Clear:
      return fmt::format("Replace the three of a kind in {}, for free.",
                         slotsInWords(scene.state.table.threeOfAKind()));
    case Move::Kind::Wipe:
      return fmt::format("Spend {} to replace the {} in {}.", priceInWords(scene.state.table),
                         countBits(move.wiped) == 1 ? "token" : "tokens", slotsInWords(move.wiped));
    case Move::Kind::Pass:
      return fmt::format("No draft is legal: lose the turn and give up pair {}.", move.tileSlot + 1);
    default:
      return draftInWords(move, scene);
  }
}

std::optional<Message> listedGains(const Score& before, const Score& after) {
  std::optional<Message> gains;
  const auto add = [&](int gain, const Message& category) {
    if (gain == 0) return;
    const Message item("gain.item", {{"points", fmt::format("{:+}", gain)}, {"category", category}});
    gains = gains ? Message("list.comma", {{"first", *gains}, {"last", item}}) : item;
  };
  for (const Animal animal : kAnimals) add(after.wildlife[animal] - before.wildlife[animal], animalName(animal));
  for (const Terrain terrain : kTerrains)
    add(after.corridors[terrain] - before.corridors[terrain], terrainName(terrain));
  add(sumOf(after.landmarks) - sumOf(before.landmarks), Message("gain.landmarks"));
  add(after.nature - before.nature, Message("gain.nature"));
  return gains;
}

std::string gainsInWords(const Score& before, const Score& after) {
  const std::optional<Message> gains = listedGains(before, after);
  return gains ? gains->text(kEnglish) : "no points";
}

}  // namespace kibitzer::cascadia
