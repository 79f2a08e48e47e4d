// Fits and tests the chance of passing a solo scenario.
// Usage: cascadia_goals_bench fit GAMES SEED ROUNDS SCENARIO...    prints their entries of eval/goal_weights.cpp
//        cascadia_goals_bench test GAMES SEED PLAYER SCENARIO...   compares what the engine said with what happened
// GAMES is for each scenario and round. A PLAYER is an effort such as 20000 or 100ms, with @FILE for another model.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>

#include "cascadia/engine/policy.h"
#include "cascadia/eval/network_evaluator.h"
#include "cascadia_support.h"
#include "learning/linear_system.h"

namespace kibitzer::cascadia {
namespace {

/// The lambda of TD(lambda): how much of a turn's target comes from beyond the next turn.
constexpr double kLambda = 0.7;
/// Holds each weight near its last value. A goal that is seldom failed gives little evidence.
constexpr double kRidge = 3;
constexpr int kNewtonSteps = 5;
/// The games of this many rounds are fitted together, or the player would forget what it has learnt to avoid.
constexpr size_t kRoundsKept = 3;

State startOf(int scenario, uint64_t seed) {
  Rules rules;
  rules.cards = scenarioCards(scenario);
  State state = State::dealt(rules, 1, seed);
  state.scenario = scenario;
  return state;
}

struct PlayedGame {
  std::vector<GoalTerm::Progresses> turns;
  /// For each turn, a bit for each goal that the player may have let go, because another was all but failed.
  std::vector<unsigned> neglected;
  FixedVector<bool, kMostGoals> met;
  unsigned fitted = 0;  ///< a bit for each goal whose weights learn from it
  bool passed = false;
  int total = 0;
  double givenUp = 0;  ///< how far the networks' values were above the final base score, for each turn then to come
};

unsigned neglectedGoals(const GoalTerm::Progresses& all, const ScenarioWeights& weights, int factors) {
  constexpr float kAllButFailed = 0.1F;
  const auto chance = [&](int goal) { return GoalTerm::chanceOf(all[goal], weights.goals[goal]); };
  unsigned neglected = 0;
  for (int goal = 0; goal < all.size(); ++goal) {
    // An animal is no other goal than the one that asks for it.
    for (int other = 0; other < (goal < factors ? factors : factors - 1); ++other)
      neglected |= chance(other) < std::min(chance(goal), kAllButFailed) ? 1U << goal : 0;
  }
  return neglected;
}

PlayedGame playWithoutSearch(NetworkEvaluator& evaluator, int scenario, const ScenarioWeights& weights, uint64_t seed) {
  State state = startOf(scenario, seed);
  evaluator.setRoot(state, Scope::Bonuses);
  GoalTerm& term = evaluator.goals();
  term.setWeights(weights);
  PlayedGame played;
  double values = 0;
  for (int turn = 0; turn < kTurns; ++turn) {
    const Move move = prepareDraft(evaluator, 0, state.seats[0], state.table, false, Breadth::Rollout,
                                   [&](int step) { return DealtChance(seed, turn, step); })
                          .value()
                          .move;
    const Candidate draft = evaluator.estimator().candidateOf(move);
    const Value value = evaluator.estimator().value(draft);
    played.turns.push_back(term.progresses(value, draft));
    played.neglected.push_back(neglectedGoals(played.turns.back(), weights, term.factors()));
    values += value.base;
    DealtChance chance(seed, turn, 0);
    state.play(move, chance);
  }
  const Score score = scoreAll(state)[0];
  for (const Requirement& goal : term.goals()) played.met.push_back(goal.metBy(state.rules, state.seats[0], score));
  played.fitted = (1U << term.factors()) - 1;
  played.passed = passes(state);
  played.total = score.total();
  played.givenUp = (values - kTurns * score.base()) / (kTurns * (kTurns - 1) / 2.0);
  return played;
}

/// Where any two animals will do, an animal's chance is that of a player who has settled on it. So it is learnt from
/// games in which the other three are given up.
PlayedGame playForTwoAnimals(NetworkEvaluator& evaluator, int scenario, ScenarioWeights weights, int firstAnimal,
                             uint64_t seed) {
  constexpr float kHopeless = -20;
  PerAnimal<Animal> animals = kAnimals;
  Random(seed).shuffle(animals);
  for (const Animal animal : std::span(animals).subspan(2)) weights.goals[firstAnimal + animal] = {kHopeless};
  PlayedGame played = playWithoutSearch(evaluator, scenario, weights, seed);
  played.fitted = (1U << animals[0] | 1U << animals[1]) << firstAnimal;
  return played;
}

/// A logistic regression on the TD(lambda) targets, which are worked out anew at each step.
GoalVector refitted(const std::deque<PlayedGame>& games, int goal, const GoalVector& last) {
  GoalVector weights = last;
  for (int step = 0; step < kNewtonSteps; ++step) {
    std::array<std::array<double, kGoalInputs>, kGoalInputs> curvature{};
    std::array<double, kGoalInputs> slope{};
    for (const PlayedGame& game : games) {
      if ((game.fitted >> goal & 1) == 0) continue;
      double target = game.met[goal] ? 1 : 0;
      for (int turn = kTurns - 1; turn >= 0; --turn) {
        const Progress& progress = game.turns[turn][goal];
        const double chance = GoalTerm::chanceOf(progress, weights);
        if (turn < kTurns - 1 && (game.neglected[turn] >> goal & 1) != 0) {
          target = chance;
          continue;
        }
        for (int row = 0; row < kGoalInputs && progress.status == Progress::Status::Open; ++row) {
          slope[row] += (target - chance) * progress.inputs[row];
          // The squared error keeps the step short where the weights are confidently wrong.
          const double weight =
              std::max(chance * (1 - chance), (target - chance) * (target - chance)) * progress.inputs[row];
          for (int column = 0; column < kGoalInputs; ++column)
            curvature[row][column] += weight * progress.inputs[column];
        }
        if (turn < kTurns - 1) target = kLambda * target + (1 - kLambda) * chance;
      }
    }
    for (int row = 0; row < kGoalInputs; ++row) {
      curvature[row][row] += kRidge;
      slope[row] -= kRidge * (weights[row] - last[row]);
    }
    const std::array change = learning::solved(curvature, slope);
    for (int row = 0; row < kGoalInputs; ++row) weights[row] += static_cast<float>(change[row]);
  }
  return weights;
}

void printEntry(int scenario, const GoalTerm::Goals& goals, const ScenarioWeights& weights) {
  fmt::print("    // Scenario {}\n    {{{:.3f},\n     {{{{\n", scenario, weights.pointsGivenUp);
  for (int goal = 0; goal < goals.size(); ++goal) {
    fmt::print("         // {}\n         {{", goal == 0 ? "the total" : goals[goal].words);
    for (int input = 0; input < kGoalInputs && !goals[goal].isBan(); ++input)
      fmt::print("{}{:g}", input > 0 ? ", " : "", std::round(1000.0 * weights.goals[goal][input]) / 1000 + 0.0);
    fmt::print("}},\n");
  }
  fmt::print("     }}}}}},\n");
}

/// Policy iteration: each round plays with the weights that the one before has fitted.
void fit(uint64_t games, uint64_t seed, uint64_t rounds, int scenario) {
  const std::shared_ptr<const Model> model = Model::shipped();
  NetworkEvaluator evaluator(dynamic_cast<const NetworkModel&>(*model));
  ScenarioWeights weights = learntWeights(scenario);
  evaluator.setRoot(startOf(scenario, seed), Scope::Bonuses);
  const GoalTerm::Goals goals = evaluator.goals().goals();
  const int factors = evaluator.goals().factors();
  const uint64_t gamesOfARound = factors < goals.size() ? 2 * games : games;
  std::deque<PlayedGame> kept;
  for (uint64_t round = 0; round < rounds; ++round) {
    Mean passed;
    Mean total;
    Mean givenUp;
    std::vector<double> shares(goals.size());
    for (uint64_t game = 0; game < games; ++game) {
      const PlayedGame& played =
          kept.emplace_back(playWithoutSearch(evaluator, scenario, weights, deriveSeed(seed, round, game)));
      passed.add(played.passed ? 100 : 0);
      total.add(played.total);
      givenUp.add(played.givenUp);
      for (int goal = 0; goal < goals.size(); ++goal)
        shares[goal] += played.met[goal] ? 100.0 / static_cast<double>(games) : 0;
      if (factors < goals.size())
        kept.push_back(playForTwoAnimals(evaluator, scenario, weights, factors, deriveSeed(seed, round, games + game)));
      while (kept.size() > kRoundsKept * gamesOfARound) kept.pop_front();
    }
    fmt::print(stderr, "scenario {}, round {}: {} percent passed, a total of {}; by the goal {:.0f}\n", scenario,
               round + 1, passed.text(1), total.text(1), fmt::join(shares, " "));
    weights.pointsGivenUp = static_cast<float>(givenUp.mean());
    for (int goal = 0; goal < goals.size(); ++goal) weights.goals[goal] = refitted(kept, goal, weights.goals[goal]);
  }
  printEntry(scenario, goals, weights);
}

struct Forecasts {
  Mean said;
  Mean passed;

  void add(double chance, bool result) {
    said.add(100 * chance);
    passed.add(result ? 100 : 0);
  }
};

void test(uint64_t games, uint64_t seed, Player player, std::span<const int> scenarios) {
  constexpr int kBands = 5;
  std::array<Forecasts, kBands> byChance;
  std::array<Forecasts, kBands> byStage;
  for (const int scenario : scenarios) {
    Forecasts first;
    Mean total;
    Mean valueError;
    for (uint64_t game = 0; game < games; ++game) {
      const uint64_t deal = deriveSeed(seed, scenario, game);
      State state = startOf(scenario, deal);
      std::vector<RootMove> drafts;
      for (int replacements = 0; !state.over();) {
        const RootMove best = player.think(state, deriveSeed(deal, drafts.size())).moves[0];
        replacements = best.move.endsTurn() ? 0 : replacements + 1;
        DealtChance chance(deal, state.turnsTaken(), replacements);
        if (best.move.endsTurn()) drafts.push_back(best);
        state.play(best.move, chance);
      }
      const bool passed = passes(state);
      first.add(drafts[0].win.value(), passed);
      total.add(scoreAll(state)[0].total());
      valueError.add(drafts[0].base - scoreAll(state)[0].base());
      for (int turn = 0; turn < kTurns - 1; ++turn) {
        const double chance = drafts[turn].win.value();
        byChance[std::min(static_cast<int>(chance * kBands), kBands - 1)].add(chance, passed);
        byStage[turn * kBands / kTurns].add(chance, passed);
      }
    }
    fmt::print("scenario {}: {:.0f} of {} passed, a total of {}; at first it said {:.0f}%, and a value {} too high\n",
               scenario, first.passed.mean() * static_cast<double>(games) / 100, games, total.text(1),
               first.said.mean(), valueError.text(1));
  }
  for (const auto& [name, bands] : {std::pair("chance", byChance), std::pair("game", byStage)}) {
    for (int band = 0; band < kBands; ++band) {
      fmt::print("fifth {} of the {}: in {:.0f} turns it said {:.1f}%, and passed {:.1f}%\n", band + 1, name,
                 bands[band].said.count(), bands[band].said.mean(), bands[band].passed.mean());
    }
  }
}

void run(Words words) {
  if (words.size() < 5 || (words[0] != "fit" && words[0] != "test"))
    throw std::invalid_argument(
        "usage: cascadia_goals_bench fit GAMES SEED ROUNDS SCENARIO... | test GAMES SEED PLAYER SCENARIO...");
  std::vector<int> scenarios;
  for (const std::string& word : words.subspan(4)) {
    if (number(word) < 1 || number(word) > kBaseScenarios)
      throw std::invalid_argument(text::quote(word) + " is not a scenario");
    scenarios.push_back(static_cast<int>(number(word)));
  }
  if (words[0] == "test") return test(number(words[1]), number(words[2]), {words[3], Goal::Win}, scenarios);
  for (const int scenario : scenarios) fit(number(words[1]), number(words[2]), number(words[3]), scenario);
}

}  // namespace
}  // namespace kibitzer::cascadia

int main(int count, char** words) { return kibitzer::cascadia::runProgram(count, words, kibitzer::cascadia::run); }
