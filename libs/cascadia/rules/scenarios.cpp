#include "cascadia/rules/scenarios.h"

#include <algorithm>
#include <string>

#include "cascadia/rules/expansion_scorers.h"

namespace kibitzer::cascadia {
namespace {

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
  int longestRun(bool zigzag) const {
    int longest = 0;
    forEachRun(board, rules.readings, tokens(Salmon), [&](Board::Cells run) {
      if (!zigzag || isZigzag(board, run)) longest = std::max(longest, countBits(run));
    });
    return longest;
  }
  int largestHerd() const {
    int largest = 0;
    forEachGroup(board, tokens(Elk), [&](Board::Cells herd) { largest = std::max(largest, countBits(herd)); });
    return largest;
  }
  bool hasRingOfElk() const {
    for (const int elk : EachBit(tokens(Elk))) {
      for (const Hex step : kSteps) {
        if (countBits(board.around(board.place(elk) + step) & tokens(Elk)) == kDirections) return true;
      }
    }
    return false;
  }

  /// Whether two terrains meet across an edge, other than within the starter.
  bool meet(Terrain a, Terrain b) const {
    Board::Cells meeting = 0;
    for (int tile = 0; tile < board.size(); ++tile) {
      for (const int direction : EachBit(board.tile(tile).edgesOf(a))) {
        const int other = board.neighbour(tile, direction);
        if (other != Board::kNone && board.tile(other).edge(opposite(direction)) == b)
          meeting |= Board::Cells{1} << tile | Board::Cells{1} << other;
      }
    }
    bool excused = (meeting & ~starter) == 0;
    // The real starters of the expansion are not known, so any three tiles that could be one get the benefit of the
    // doubt.
    if (starter == 0 && rules.box->standIn) {
      forEachTriangle(board, board.all(), [&](Board::Cells three) {
        excused |= (three & board.keystones()) != 0 && (meeting & ~three) == 0;
      });
    }
    return !excused;
  }
};

Five terrainPoints(const Score& score) {
  Five points{};
  for (const Terrain terrain : kTerrains) points[terrain] = score.corridors[terrain] + score.bonuses[terrain];
  return points;
}

/// The fewest turns in which a requirement could be met, as far as counting tokens tells.
int fewestTurns(const Requirement& requirement, const Seat& seat) {
  using Required = Requirement::Kind;
  const auto lack = [&](Animal animal) {
    return std::max(0, requirement.least - countBits(seat.board.tokens()[animal]));
  };
  switch (requirement.kind) {
    case Required::Nature:
      return requirement.least - seat.nature;
    case Required::Tokens:
    case Required::Run:
    case Required::Herd:
    case Required::Zigzag:
    case Required::Ring:
      return lack(requirement.animal);
    case Required::Landmarks:
      return requirement.least - countBits(seat.board.landmarks());
    case Required::TokensOfEach:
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
    case Kind::Zigzag:
      return facts.longestRun(kind == Kind::Zigzag) >= least;
    case Kind::Herd:
      return facts.largestHerd() >= least;
    case Kind::Ring:
      return facts.hasRingOfElk();
    case Kind::PointsOfTerrain:
      return terrainPoints(score)[terrains[0]] >= least;
    case Kind::Landmarks:
      return countBits(seat.board.landmarks()) >= least;
    case Kind::LandmarkPoints:
      return sumOf(score.landmarks) >= least;
    case Kind::PointsOfLandmarks:
      return score.landmarks[terrains[0]] + (terrains[1] == terrains[0] ? 0 : score.landmarks[terrains[1]]) >= least;
    case Kind::LandmarksReaching:
      return reaching(score.landmarks, least) >= count;
    case Kind::AllBeside:
      return (facts.tokens(animal) & ~seat.board.near(facts.tokens(other))) == 0;
    case Kind::AnimalsApart:
      return (facts.tokens(animal) & seat.board.near(facts.tokens(other))) == 0;
    case Kind::NotOn:
      return (facts.tokens(animal) & seat.board.showing(terrains[0])) == 0;
    case Kind::TerrainsApart:
      break;
  }
  return !facts.meet(terrains[0], terrains[1]);
}

std::vector<GoalCheck> scenarioGoals(int scenario, const Rules& rules, const Seat& seat, const Score& score) {
  std::vector<GoalCheck> goals;
  for (const Requirement& each : requirementsOf(scenario)) {
    goals.push_back({each.kind == Requirement::Kind::Total ? "a total of " + std::to_string(each.least) + "+"
                                                           : std::string(each.words),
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
