#include "cascadia/display/wording.h"

#include <fmt/format.h>

#include "cascadia/notation/tiles.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

constexpr std::array<std::string_view, kDirections> kCompass{"east", "south-east", "south-west",
                                                             "west", "north-west", "north-east"};
constexpr std::array<std::string_view, kSlots> kSlotNames{"1", "2", "3", "4"};

/// "forest-mountain" or "forest keystone".
std::string terrainsInWords(Tile tile) {
  if (tile.keystone()) return fmt::format("{} keystone", kTerrainNames[tile.first]);
  return fmt::format("{}-{}", kTerrainNames[tile.first], kTerrainNames[tile.second]);
}

std::string slotsInWords(unsigned slots) {
  std::vector<std::string_view> names;
  for (const int slot : EachBit(slots)) names.push_back(kSlotNames[slot]);
  return (names.size() == 1 ? "slot " : "slots ") + text::listed(names, "and");
}

std::string tokenInWords(const Move& move, const Scene& scene) {
  const State& state = scene.state;
  const std::string_view animal = kAnimalNames[state.table.tokens[move.tokenSlot]];
  if (!move.spot) return fmt::format("Send the {} back to the bag.", animal);
  const Board& board = state.mover().board;
  const bool onNewTile = *move.spot == move.cell;
  const Tile under = onNewTile ? state.table.tiles[move.tileSlot] : board.tile(board.find(*move.spot)).tile;
  return fmt::format(
      "Put the {} on {}{}.", animal,
      onNewTile ? "it" : fmt::format("the {} at {}", terrainsInWords(under), scene.moverCells().spell(*move.spot)),
      under.keystone() ? ", which earns a nature token" : "");
}

std::string draftInWords(const Move& move, const Scene& scene) {
  const Tile tile = scene.state.table.tiles[move.tileSlot];
  const std::string taking = move.split() ? fmt::format("Spend a nature token to take tile {} with token {}",
                                                        move.tileSlot + 1, move.tokenSlot + 1)
                                          : fmt::format("Take pair {}", move.tileSlot + 1);
  return fmt::format("{}. Lay the {} at {}{}. {}", taking, tile.keystone() ? terrainsInWords(tile) : "tile",
                     scene.moverCells().spell(move.cell),
                     tile.keystone() ? "" : ", " + turningInWords({tile, move.rotation}), tokenInWords(move, scene));
}

}  // namespace

std::string tileInWords(Tile tile) {
  std::vector<std::string_view> animals;
  for (const int animal : EachBit(tile.animals)) animals.push_back(kAnimalNames[animal]);
  return animals.empty() ? terrainsInWords(tile)
                         : fmt::format("{} for {}", terrainsInWords(tile), fmt::join(animals, "/"));
}

std::string turningInWords(LaidTile laid) {
  const Halves halves = halvesOf(laid);
  const int middleEdge = (laid.rotation + 1) % kDirections;
  const int leftFaces = halves.left == laid.tile.first ? middleEdge : opposite(middleEdge);
  return fmt::format("{} to the {}, {} to the {}", kTerrainNames[halves.left], kCompass[leftFaces],
                     kTerrainNames[halves.right], kCompass[opposite(leftFaces)]);
}

std::string moveInWords(const Move& move, const Scene& scene) {
  switch (move.kind) {
    case Move::Kind::Clear:
      return fmt::format("Replace the three of a kind in {}, for free.",
                         slotsInWords(scene.state.table.threeOfAKind()));
    case Move::Kind::Wipe:
      return fmt::format("Spend a nature token to replace the {} in {}.",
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
  add(after.nature - before.nature, Message("gain.nature"));
  return gains;
}

std::string gainsInWords(const Score& before, const Score& after) {
  const std::optional<Message> gains = listedGains(before, after);
  return gains ? gains->text(kEnglish) : "no points";
}

}  // namespace kibitzer::cascadia
