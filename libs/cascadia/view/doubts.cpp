#include "cascadia/view/doubts.h"

#include <fmt/core.h>

#include <algorithm>

#include "cascadia/view/earners.h"
#include "text/words.h"

namespace kibitzer::cascadia {
namespace {

constexpr int kFinalTiles = kStarterSize + kTurns;
/// A starter shows each terrain on exactly one of its tiles.
constexpr int kLongestCorridor = 1 + kTurns;

std::string shownName(const Scene& scene, int seat) { return text::printable(scene.playerName(seat)); }

void addTableDoubts(const Scene& scene, std::vector<Doubt>& doubts) {
  if (!scene.playersGiven) {
    doubts.push_back({"no_players",
                      "the number of players is not given, so no bonuses are counted: add 'players: 1' for a solo "
                      "game, or add the other boards"});
  }
  if (!scene.cardsGiven) {
    doubts.push_back(
        {"no_cards", "the scoring cards are not given, so the A cards are used: add 'cards: AAAAA', or those in play"});
  }
  for (const Animal animal : kAnimals) {
    int count = 0;
    for (int seat = 0; seat < scene.state.players; ++seat)
      count += countBits(scene.state.seats[seat].board.tokens()[animal]);
    if (count <= kTokensPerAnimal) continue;
    doubts.push_back({"supply",
                      fmt::format("the boards have {} {} tokens, and the game has only {}", count, kAnimalNames[animal],
                                  kTokensPerAnimal),
                      std::nullopt, count});
  }
}

void addTokenDoubts(const Scene& scene, int seat, std::vector<Doubt>& doubts) {
  const Seat& player = scene.state.seats[seat];
  const std::optional<int> stated = scene.notes[seat].quick->tokenCount;
  const int count = player.board.size();
  const std::string has =
      fmt::format("{}'s board has {}", shownName(scene, seat), text::counted(count, "token", "tokens"));
  if (count > kTurns) {
    doubts.push_back(
        {"too_many_tokens", fmt::format("{}, and {} turns place at most {}", has, kTurns, kTurns), seat, count});
  } else if (count != stated.value_or(kTurns)) {
    doubts.push_back({"few_tokens",
                      fmt::format("{}, not {}: correct the picture, or write 'tokens: {}' if that is all", has,
                                  stated.value_or(kTurns), count),
                      seat, count});
  } else if (player.nature > count) {
    doubts.push_back({"too_much_nature",
                      fmt::format("{}, too few to have earned {}", has,
                                  text::counted(player.nature, "nature token", "nature tokens")),
                      seat});
  }
}

void addCorridorDoubts(const Scene& scene, int seat, std::vector<Doubt>& doubts) {
  std::vector<std::string_view> missing;
  int sum = 0;
  for (const Terrain terrain : kTerrains) {
    const std::optional<int> size = scene.notes[seat].quick->corridors[terrain];
    if (!size) missing.push_back(kTerrainNames[terrain]);
    sum += size.value_or(0);
    if (!size || isPossibleCorridor(*size)) continue;
    doubts.push_back({"corridor_size",
                      fmt::format("{}'s {} corridor cannot be {}: a finished board's is from 1 to {}",
                                  shownName(scene, seat), kTerrainNames[terrain], *size, kLongestCorridor),
                      seat, *size});
  }
  // A tile is in two corridors, and a keystone in one. The starter has a keystone, and so had each nature token.
  const int most = 2 * kFinalTiles - std::clamp(scene.state.seats[seat].nature, 1, kLongestCorridor);
  if (sum > most) {
    doubts.push_back({"corridor_sum",
                      fmt::format("{}'s corridors add up to {}, and this board's {} tiles allow at most {}",
                                  shownName(scene, seat), sum, kFinalTiles, most),
                      seat, sum});
  }
  if (missing.empty()) return;
  doubts.push_back(
      {"no_corridors",
       fmt::format("{}'s largest corridor of {} is not given, so no bonuses are counted: add a line such as '{}: 4'",
                   shownName(scene, seat), text::listed(missing, "and"), missing[0]),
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
    doubts.push_back({"no_board",
                      fmt::format("{}'s board is left out, so there are no bonuses and no winner: add it, or remove "
                                  "the player if the seat was empty",
                                  shownName(scene, seat)),
                      seat});
    return;
  }
  if (scene.notes[seat].quick) {
    addTokenDoubts(scene, seat, doubts);
    addCorridorDoubts(scene, seat, doubts);
  } else if (player.turnsLeft() > 0) {
    doubts.push_back({"unfinished",
                      fmt::format("{}'s board has {} of its {} tiles", shownName(scene, seat), player.board.size(),
                                  kFinalTiles - player.passes),
                      seat, kTurns - player.turnsTaken()});
  }
  for (const Flaw& flaw : flaws) {
    if (flaw.subject.seat == seat && changesTotal(flaw)) doubts.push_back({flaw.subject.kind, flaw.message, seat});
  }
  if (lacksNature(scene, seat)) {
    doubts.push_back(
        {"no_nature",
         fmt::format("{}'s nature tokens are not given: add 'nature: 0', or how many are left", shownName(scene, seat)),
         seat});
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
