#include "cascadia/rules/scenarios.h"

#include <algorithm>
#include <string>

#include "cascadia/rules/wildlife.h"

namespace kibitzer::cascadia {
namespace {

struct Scenario {
  std::string_view cards;
  int total;
};

constexpr std::array<Scenario, kScenarioCount> kScenarios{
    Scenario{"AAAAA", 80}, {"BBBBB", 80}, {"CCCCC", 80},  {"DDDDD", 85},  {"CDBBB", 85},
    {"DBCCB", 85},         {"BCCDC", 90}, {"CBBAD", 90},  {"CADCB", 90},  {"CBDBB", 95},
    {"BAACA", 95},         {"ABAAC", 95}, {"DCCBC", 100}, {"ACBAD", 100}, {"ADADA", 100}};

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

std::vector<GoalCheck> goalsBesideTotal(int scenario, const BoardFacts& facts, const Score& score) {
  Five terrains{};
  for (const Terrain terrain : kTerrains) terrains[terrain] = score.corridors[terrain] + score.bonuses[terrain];
  const GoalCheck nature{"5+ nature tokens", score.nature >= 5};
  const GoalCheck threeTerrains{"7+ points in three terrains", reaching(terrains, 7) >= 3};
  const Board::Cells besideElk = facts.board.near(facts.tokens(Elk));
  switch (scenario) {
    case 5:
      return {{"three foxes score 7", facts.foxesScoring(7) >= 3}};
    case 6:
      return {{"4+ tokens of each animal", reaching(facts.tokenCounts(), 4) == kAnimalCount}};
    case 7:
      return {{"20+ hawk points", score.wildlife[Hawk] >= 20}};
    case 8:
      return {nature, {"no bear next to an elk", (besideElk & facts.tokens(Bear)) == 0}};
    case 9:
      return {{"10+ points for each animal", reaching(score.wildlife, 10) == kAnimalCount},
              {"5+ points for each terrain", reaching(terrains, 5) == kTerrainCount}};
    case 10:
      return {{"60+ wildlife points", sumOf(score.wildlife) >= 60}, threeTerrains};
    case 11:
      return {{"30+ bear points", score.wildlife[Bear] >= 30},
              {"forest never next to river", !facts.meet(Forest, River)}};
    case 12:
      return {{"a run of 7+ salmon", facts.longestRun() >= 7},
              {"no elk on forest", !facts.standsOn(Elk, Forest)},
              {"12+ points in one terrain", reaching(terrains, 12) >= 1}};
    case 13:
      return {{"a herd of 8+ elk", facts.largestHerd() >= 8},
              {"5+ hawks", facts.tokenCounts()[Hawk] >= 5},
              {"every hawk next to an elk", (facts.tokens(Hawk) & ~besideElk) == 0}};
    case 14:
      return {{"mountain never next to prairie", !facts.meet(Mountain, Prairie)},
              {"wetland never next to river", !facts.meet(Wetland, River)},
              {"35+ terrain points", sumOf(terrains) >= 35}};
    case 15:
      return {nature, threeTerrains, {"20+ points for two animals", reaching(score.wildlife, 20) >= 2}};
    default:
      return {};
  }
}

}  // namespace

Cards scenarioCards(int scenario) { return cardsNamed(kScenarios.at(scenario - 1).cards).value(); }

std::vector<GoalCheck> scenarioGoals(int scenario, const Rules& rules, const Board& board, Board::Cells starter,
                                     const Score& score) {
  const int total = kScenarios.at(scenario - 1).total;
  std::vector<GoalCheck> goals = goalsBesideTotal(scenario, {rules, board, starter}, score);
  goals.insert(goals.begin(), {"a total of " + std::to_string(total) + "+", score.total() >= total});
  return goals;
}

std::optional<std::string_view> soloRating(int total) {
  constexpr std::array<std::string_view, 6> kRatings{"a good start", "getting it", "very good",
                                                     "excellent",    "elite",      "ascended"};
  if (total < 60) return std::nullopt;
  return kRatings[std::min(total, 110) / 10 - 6];
}

}  // namespace kibitzer::cascadia
