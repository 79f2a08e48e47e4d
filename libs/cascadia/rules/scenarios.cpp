#include "cascadia/rules/scenarios.h"

#include <algorithm>
#include <string>

#include "cascadia/rules/wildlife.h"

namespace kibitzer::cascadia {
namespace {

using Kind = Requirement::Kind;

struct Scenario {
  std::string_view cards;
  std::array<Requirement, 4> requirements;  ///< the total, and then the goals, which have words
};

constexpr Requirement total(int least) { return {.least = least}; }
constexpr Requirement keptApart(std::string_view words, Terrain a, Terrain b) {
  return {.kind = Kind::TerrainsApart, .words = words, .terrains = {a, b}};
}
constexpr Requirement kNature{Kind::Nature, "5+ nature tokens", 5};
constexpr Requirement kThreeTerrains{Kind::TerrainsReaching, "7+ points in three terrains", 7, 3};

constexpr std::array<Scenario, kScenarioCount> kScenarios{{
    {"AAAAA", {total(80)}},
    {"BBBBB", {total(80)}},
    {"CCCCC", {total(80)}},
    {"DDDDD", {total(85)}},
    {"CDBBB", {total(85), {Kind::FoxesReaching, "three foxes score 7", 7, 3}}},
    {"DBCCB", {total(85), {Kind::TokensOfEach, "4+ tokens of each animal", 4}}},
    {"BCCDC", {total(90), {Kind::AnimalPoints, "20+ hawk points", 20, 1, Hawk}}},
    {"CBBAD", {total(90), kNature, {Kind::BearsApartFromElk, "no bear next to an elk"}}},
    {"CADCB",
     {total(90),
      {Kind::AnimalsReaching, "10+ points for each animal", 10, kAnimalCount},
      {Kind::TerrainsReaching, "5+ points for each terrain", 5, kTerrainCount}}},
    {"CBDBB", {total(95), {Kind::WildlifePoints, "60+ wildlife points", 60}, kThreeTerrains}},
    {"BAACA",
     {total(95),
      {Kind::AnimalPoints, "30+ bear points", 30, 1, Bear},
      keptApart("forest never next to river", Forest, River)}},
    {"ABAAC",
     {total(95),
      {Kind::Run, "a run of 7+ salmon", 7, 1, Salmon},
      {Kind::NoElkOnForest, "no elk on forest"},
      {Kind::TerrainsReaching, "12+ points in one terrain", 12, 1}}},
    {"DCCBC",
     {total(100),
      {Kind::Herd, "a herd of 8+ elk", 8, 1, Elk},
      {Kind::Tokens, "5+ hawks", 5, 1, Hawk},
      {Kind::HawksBesideElk, "every hawk next to an elk"}}},
    {"ACBAD",
     {total(100),
      keptApart("mountain never next to prairie", Mountain, Prairie),
      keptApart("wetland never next to river", Wetland, River),
      {Kind::TerrainPoints, "35+ terrain points", 35}}},
    {"ADADA", {total(100), kNature, kThreeTerrains, {Kind::AnimalsReaching, "20+ points for two animals", 20, 2}}},
}};

using Five = std::array<int, 5>;

int reaching(const Five& values, int least) {
  return static_cast<int>(std::ranges::count_if(values, [&](int value) { return value >= least; }));
}

/// What the goals need to know of a board.
struct BoardFacts {
  const Rules& rules;
  const Board& board;
  Board::Cells starter;

  Board::Cells tokens(Animal animal) const { return board.tokens()[animal]; }

  Five tokenCounts() const {
    Five counts{};
    for (const Animal animal : kAnimals) counts[animal] = countBits(tokens(animal));
    return counts;
  }
  /// On a card where foxes do not count each other.
  int foxesScoring(int points) const {
    int foxes = 0;
    Tokens<Board> withOneFox = board.tokens();
    for (const int fox : EachBit(tokens(Fox))) {
      withOneFox[Fox] = Board::Cells{1} << fox;
      foxes += scoreAnimal(board, rules, withOneFox, Fox) >= points ? 1 : 0;
    }
    return foxes;
  }
  int longestRun() const {
    int longest = 0;
    forEachRun(board, rules.readings, tokens(Salmon),
               [&](Board::Cells run) { longest = std::max(longest, countBits(run)); });
    return longest;
  }
  int largestHerd() const {
    int largest = 0;
    forEachGroup(board, tokens(Elk), [&](Board::Cells herd) { largest = std::max(largest, countBits(herd)); });
    return largest;
  }
  bool standsOn(Animal animal, Terrain terrain) const {
    for (const int tile : EachBit(tokens(animal))) {
      if (board.tile(tile).tile.shows(terrain)) return true;
    }
    return false;
  }
  /// Whether two terrains meet across an edge, other than within the starter.
  bool meet(Terrain a, Terrain b) const {
    for (int tile = 0; tile < board.size(); ++tile) {
      for (const int direction : EachBit(board.tile(tile).edgesOf(a))) {
        const int other = board.neighbour(tile, direction);
        if (other == Board::kNone || (starter >> tile & starter >> other & 1) != 0) continue;
        if (board.tile(other).edge(opposite(direction)) == b) return true;
      }
    }
    return false;
  }
};

Five terrainPoints(const Score& score) {
  Five points{};
  for (const Terrain terrain : kTerrains) points[terrain] = score.corridors[terrain] + score.bonuses[terrain];
  return points;
}

/// The fewest turns in which a requirement could be met, as far as counting tokens tells.
int fewestTurns(const Requirement& requirement, const Seat& seat) {
  const auto lack = [&](Animal animal) {
    return std::max(0, requirement.least - countBits(seat.board.tokens()[animal]));
  };
  switch (requirement.kind) {
    case Kind::Nature:
      return requirement.least - seat.nature;
    case Kind::Tokens:
    case Kind::Run:
    case Kind::Herd:
      return lack(requirement.animal);
    case Kind::TokensOfEach:
      return lack(Bear) + lack(Elk) + lack(Salmon) + lack(Hawk) + lack(Fox);
    default:
      return 0;
  }
}

}  // namespace

bool Requirement::metBy(const Rules& rules, const Seat& seat, const Score& score) const {
  const BoardFacts facts{rules, seat.board, seat.hasStarter ? (1U << kStarterSize) - 1 : 0};
  switch (kind) {
    case Kind::Total:
      return score.total() >= least;
    case Kind::WildlifePoints:
      return sumOf(score.wildlife) >= least;
    case Kind::TerrainPoints:
      return sumOf(terrainPoints(score)) >= least;
    case Kind::Nature:
      return score.nature >= least;
    case Kind::AnimalPoints:
      return score.wildlife[animal] >= least;
    case Kind::AnimalsReaching:
      return reaching(score.wildlife, least) >= count;
    case Kind::TerrainsReaching:
      return reaching(terrainPoints(score), least) >= count;
    case Kind::FoxesReaching:
      return facts.foxesScoring(least) >= count;
    case Kind::Tokens:
      return facts.tokenCounts()[animal] >= least;
    case Kind::TokensOfEach:
      return reaching(facts.tokenCounts(), least) == kAnimalCount;
    case Kind::Run:
      return facts.longestRun() >= least;
    case Kind::Herd:
      return facts.largestHerd() >= least;
    case Kind::HawksBesideElk:
      return (facts.tokens(Hawk) & ~seat.board.near(facts.tokens(Elk))) == 0;
    case Kind::BearsApartFromElk:
      return (facts.tokens(Bear) & seat.board.near(facts.tokens(Elk))) == 0;
    case Kind::NoElkOnForest:
      return !facts.standsOn(Elk, Forest);
    case Kind::TerrainsApart:
      break;
  }
  return !facts.meet(terrains[0], terrains[1]);
}

Cards scenarioCards(int scenario) { return cardsNamed(kScenarios.at(scenario - 1).cards).value(); }

std::span<const Requirement> requirementsOf(int scenario) {
  const auto& all = kScenarios.at(scenario - 1).requirements;
  return std::span(all).first(1 +
                              std::ranges::count_if(all, [](const Requirement& each) { return !each.words.empty(); }));
}

std::vector<GoalCheck> scenarioGoals(int scenario, const Rules& rules, const Seat& seat, const Score& score) {
  std::vector<GoalCheck> goals;
  for (const Requirement& each : requirementsOf(scenario)) {
    goals.push_back(
        {each.kind == Kind::Total ? "a total of " + std::to_string(each.least) + "+" : std::string(each.words),
         each.metBy(rules, seat, score)});
  }
  return goals;
}

bool passes(const State& state) {
  const Score score = scoreAll(state)[0];
  return std::ranges::all_of(requirementsOf(state.scenario),
                             [&](const Requirement& each) { return each.metBy(state.rules, state.seats[0], score); });
}

bool provedFailed(int scenario, const Rules& rules, const Seat& seat) {
  return std::ranges::any_of(requirementsOf(scenario), [&](const Requirement& each) {
    return each.isBan() ? !each.metBy(rules, seat, {}) : fewestTurns(each, seat) > seat.turnsLeft();
  });
}

std::optional<std::string_view> soloRating(int total) {
  constexpr std::array<std::string_view, 6> kRatings{"a good start", "getting it", "very good",
                                                     "excellent",    "elite",      "ascended"};
  if (total < 60) return std::nullopt;
  return kRatings[std::min(total, 110) / 10 - 6];
}

}  // namespace kibitzer::cascadia
