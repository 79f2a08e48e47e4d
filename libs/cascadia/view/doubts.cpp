#include "cascadia/view/doubts.h"

#include <algorithm>

#include "cascadia/view/earners.h"

#include "cascadia/notation/checks.h"

namespace kibitzer::cascadia {
namespace {

constexpr int kFinalTiles = kStarterSize + kTurns;
/// A starter shows each terrain on exactly one of its tiles.
constexpr int kLongestCorridor = 1 + kTurns;

void addTableDoubts(const Scene& scene, std::vector<Doubt>& doubts) {
  if (!scene.playersGiven) {
    doubts.push_back({"no_players", Message("cascadia_doubt.no_players")});
  }
  if (!scene.cardsGiven) {
    doubts.push_back({"no_cards", Message("cascadia_doubt.no_cards")});
  }
  for (const Animal animal : kAnimals) {
    int count = 0;
    for (int seat = 0; seat < scene.state.players; ++seat)
      count += countBits(scene.state.seats[seat].board.tokens()[animal]);
    const int most = scene.state.rules.box->tokensPerAnimal;
    if (count <= most) continue;
    doubts.push_back(
        {"supply", Message("cascadia_doubt.supply", {{"count", count}, {"animal", animalName(animal)}, {"most", most}}),
         std::nullopt, count});
  }
}

void addTokenDoubts(const Scene& scene, int seat, std::vector<Doubt>& doubts) {
  const Seat& player = scene.state.seats[seat];
  const std::optional<int> stated = scene.notes[seat].quick->tokenCount;
  const int count = player.board.size();
  const Message has = Message("cascadia_place.board_has", {{"player", shownName(scene, seat)},
                                                           {"pieces", Message("count.tokens", {{"count", count}})}});
  if (count > kTurns) {
    doubts.push_back({"too_many_tokens", Message("cascadia_doubt.too_many_tokens", {{"board", has}, {"turns", kTurns}}),
                      seat, count});
  } else if (player.corridors && !stated) {
    doubts.push_back(
        {"few_tokens", Message("cascadia_doubt.corridors_alone", {{"player", shownName(scene, seat)}}), seat, 0});
  } else if (count != stated.value_or(kTurns)) {
    doubts.push_back({"few_tokens",
                      Message("cascadia_doubt.few_tokens",
                              {{"board", has}, {"expected", stated.value_or(kTurns)}, {"count", count}}),
                      seat, count});
  } else if (player.nature > count) {
    doubts.push_back({"too_much_nature",
                      Message("cascadia_doubt.too_much_nature",
                              {{"board", has}, {"tokens", Message("count.nature_tokens", {{"count", player.nature}})}}),
                      seat});
  }
}

void addCorridorDoubts(const Scene& scene, int seat, std::vector<Doubt>& doubts) {
  std::vector<Message> missing;
  std::string_view key;  // of the first that is missing
  int sum = 0;
  for (const Terrain terrain : kTerrains) {
    const std::optional<int> size = scene.notes[seat].quick->corridors[terrain];
    if (!size) missing.push_back(terrainName(terrain));
    if (!size && key.empty()) key = kTerrainNames[terrain];
    sum += size.value_or(0);
    if (!size || isPossibleCorridor(*size)) continue;
    doubts.push_back({"corridor_size",
                      Message("cascadia_doubt.corridor_size", {{"player", shownName(scene, seat)},
                                                               {"terrain", terrainName(terrain)},
                                                               {"size", *size},
                                                               {"most", kLongestCorridor}}),
                      seat, *size});
  }
  // A tile is in two corridors, and a keystone in one. The starter has a keystone, and so had each nature token.
  const int most = 2 * kFinalTiles - std::clamp(scene.state.seats[seat].nature, 1, kLongestCorridor);
  if (sum > most) {
    doubts.push_back(
        {"corridor_sum",
         Message("cascadia_doubt.corridor_sum",
                 {{"player", shownName(scene, seat)}, {"sum", sum}, {"tiles", kFinalTiles}, {"most", most}}),
         seat, sum});
  }
  if (missing.empty()) return;
  doubts.push_back({"no_corridors",
                    Message("cascadia_doubt.no_corridors",
                            {{"player", shownName(scene, seat)}, {"terrains", allOf(missing)}, {"key", key}}),
                    seat});
}

bool changesTotal(const Flaw& flaw) {
  constexpr std::array<std::string_view, 5> kKinds{"cannot_hold", "cut_off", "too_many_tiles", "too_many_tokens",
                                                   "too_much_nature"};
  return std::ranges::count(kKinds, flaw.subject.kind) > 0;
}

void addSeatDoubts(const Scene& scene, int seat, std::span<const Flaw> flaws, std::vector<Doubt>& doubts) {
  const Seat& player = scene.state.seats[seat];
  if (!scene.isScored(seat)) {
    doubts.push_back({"no_board", Message("cascadia_doubt.no_board", {{"player", shownName(scene, seat)}}), seat});
    return;
  }
  if (scene.notes[seat].quick) {
    addTokenDoubts(scene, seat, doubts);
    addCorridorDoubts(scene, seat, doubts);
  } else if (player.turnsLeft() > 0) {
    doubts.push_back({"unfinished",
                      Message("cascadia_doubt.unfinished", {{"player", shownName(scene, seat)},
                                                            {"tiles", player.board.size()},
                                                            {"final_tiles", kFinalTiles - player.passes}}),
                      seat, kTurns - player.turnsTaken()});
  }
  for (const Flaw& flaw : flaws) {
    if (flaw.subject.seat == seat && changesTotal(flaw)) doubts.push_back({flaw.subject.kind, flaw.message, seat});
  }
  if (lacksNature(scene, seat)) {
    doubts.push_back({"no_nature", Message("cascadia_doubt.no_nature", {{"player", shownName(scene, seat)}}), seat});
  }
}

}  // namespace

bool isPossibleCorridor(int size) { return size >= 1 && size <= kLongestCorridor; }

bool lacksNature(const Scene& scene, int seat) {
  const SeatNotes& notes = scene.notes[seat];
  return !notes.natureGiven && (notes.quick || filledKeystones(scene.state.seats[seat].board) != 0);
}

std::vector<Doubt> doubtsOf(const Scene& scene, std::span<const Flaw> flaws) {
  std::vector<Doubt> doubts;
  addTableDoubts(scene, doubts);
  for (int seat = 0; seat < scene.state.players; ++seat) addSeatDoubts(scene, seat, flaws, doubts);
  return doubts;
}

}  // namespace kibitzer::cascadia
