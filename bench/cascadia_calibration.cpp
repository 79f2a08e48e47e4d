// Fits and tests what the engine says of a game's end. It plays to win against itself: two, three and four in turn.
// Usage: cascadia_calibration_bench fit GAMES SEED PLAYER [SETTING...]        prints the figures of the win model
//        cascadia_calibration_bench test GAMES SEED PLAYER SVG [SETTING...]   compares what it said with what happened
//        cascadia_calibration_bench efforts GAMES SEED PLAYER...              asks all about a position of each game
// A PLAYER is an effort such as 20000 or 100ms, with @FILE for another model. A SETTING is a line of a file.
#include <functional>
#include <map>

#include "cascadia/engine/win_forecast.h"
#include "cascadia_support.h"
#include "core/files.h"
#include "learning/linear_system.h"
#include "render/chart.h"

namespace kibitzer::cascadia {
namespace {

constexpr int kStages = 4;
constexpr int kFifths = 5;

int playersOf(uint64_t game) { return 2 + static_cast<int>(game % (kMaxPlayers - 1)); }

/// Shows `visit` each position with the player's advice, and returns the end.
State playGame(uint64_t game, uint64_t seed, Player& player, Words settings,
               const std::function<void(const State&, const SearchResult&)>& visit) {
  const Deal deal{deriveSeed(seed, game)};
  std::vector<std::string> lines(settings.begin(), settings.end());
  lines.push_back(fmt::format("players: {}", playersOf(game)));
  State state = dealtGame(lines, deal).state();
  Random random(mix(~deal.seed));
  for (int step = 0; !state.over();) {
    const SearchResult result = player.think(state, random.next());
    visit(state, result);
    DealtChance chance(deal.seed, state.turnsTaken(), step);
    state.play(result.moves[0].move, chance);
    step = result.moves[0].move.endsTurn() ? 0 : step + 1;
  }
  return state;
}

template <size_t Terms>
class LeastSquares {
 public:
  using Row = std::array<double, Terms>;

  void add(const Row& terms, double target, double weight) { add(terms, terms, target, weight); }
  /// Noisy terms would shrink their factors. `instruments` are the same terms with other noise.
  void add(const Row& terms, const Row& instruments, double target, double weight) {
    for (size_t a = 0; a < Terms; ++a) {
      for (size_t b = 0; b < Terms; ++b) products_[a][b] += weight * instruments[a] * terms[b];
      sides_[a] += weight * instruments[a] * target;
    }
  }
  Row solution() const { return learning::solved(products_, sides_); }

 private:
  std::array<Row, Terms> products_{};
  Row sides_{};
};

/// Two seats of a position, in two futures. One future's error times the other's holds none of their own noise.
struct Duel {
  std::array<Value, 2> leads;
  std::array<int, 2> turnsLeft;
  int seat;
  int rival;
  double finalLead = 0;
};

/// Final leads say more than wins alone, so the model is fitted to them.
WinModel fitted(std::span<const Duel> duels) {
  const auto spreadOf = [](const Duel& duel) { return 4.0 + duel.turnsLeft[0] + duel.turnsLeft[1]; };
  LeastSquares<2> means;
  for (const Duel& duel : duels) {
    const double turns = duel.turnsLeft[0] - duel.turnsLeft[1];
    means.add({turns, duel.leads[0].bonus}, {turns, duel.leads[1].bonus}, duel.finalLead - duel.leads[0].base,
              1 / spreadOf(duel));
  }
  WinModel model{0, 0, 0, means.solution()[0], means.solution()[1]};
  const auto leadOf = [&](const Duel& duel, int future) {
    return model.expected(duel.leads[future], duel.turnsLeft[0] - duel.turnsLeft[1]);
  };
  LeastSquares<1> regression;
  for (const Duel& duel : duels) {
    const double root = std::sqrt((duel.turnsLeft[0] + duel.turnsLeft[1]) / 2.0);
    regression.add({root * leadOf(duel, 0)}, {root * leadOf(duel, 1)}, leadOf(duel, 0) - duel.finalLead,
                   1 / spreadOf(duel));
  }
  model.regression = regression.solution()[0];
  LeastSquares<3> variances;
  for (const Duel& duel : duels) {
    const auto [own, rivals] = duel.turnsLeft;
    const double kept = model.shareKept((own + rivals) / 2.0);
    const auto expected = [&](int future) { return kept * leadOf(duel, future); };
    // The forecast itself adds what the two futures differ by.
    const double unexplained =
        (duel.finalLead - expected(0)) * (duel.finalLead - expected(1)) - std::pow(expected(0) - expected(1), 2) / 2;
    variances.add({2, 1.0 * (own + rivals), std::sqrt(own) + std::sqrt(rivals)}, unexplained,
                  std::pow(spreadOf(duel), -2));
  }
  std::tie(model.varianceAtTheEnd, model.varianceOfATurn, model.varianceOfARoot) = std::tuple_cat(variances.solution());
  return model;
}

void fit(uint64_t games, uint64_t seed, Player player, Words settings) {
  std::map<int, std::vector<Duel>> duels;
  const std::array evaluators{player.model().newEvaluator()};
  Random random(seed);
  for (uint64_t game = 0; game < games; ++game) {
    std::vector<Duel>& all = duels[playersOf(game)];
    const size_t first = all.size();
    const State end = playGame(game, seed, player, settings, [&](const State& state, const SearchResult& /*result*/) {
      if (state.mover().turnsLeft() == 1 || (state.mover().turnsLeft() > 5 && random.below(4) != 0)) return;
      evaluators[0]->setRoot(state, Scope::Bonuses);
      const WinForecast forecast(state, {1, 2}, random.next(), evaluators, {std::nullopt, nullptr});
      const Standings& a = forecast.samples()[0].standings;
      const Standings& b = forecast.samples()[1].standings;
      for (int seat = 0; seat < state.players; ++seat) {
        for (int rival = 0; rival < seat; ++rival)
          all.push_back({{a.values[seat] - a.values[rival], b.values[seat] - b.values[rival]},
                         {a.turnsLeft[seat], a.turnsLeft[rival]},
                         seat,
                         rival});
      }
    });
    const Scores scores = scoreAll(end);
    for (Duel& duel : std::span(all).subspan(first))
      duel.finalLead = scores[duel.seat].total() - scores[duel.rival].total();
  }
  for (const auto& [players, all] : duels) {
    const WinModel model = fitted(all);
    fmt::print("{{{:.3f}, {:.3f}, {:.3f}, {:.3f}, {:.3f}, {:.3f}}},  // {} players\n", model.varianceAtTheEnd,
               model.varianceOfATurn, model.varianceOfARoot, model.gainOfATurn, model.bonusWeight, model.regression,
               players);
  }
}

/// What was said and what happened, in some moves. The moves of one game share its result, so a game is the unit of the
/// error.
class Agreement {
 public:
  void add(uint64_t game, double said, double happened) {
    said_.add(said);
    excessOf_[game] += happened - said;
  }
  double moves() const { return said_.count(); }
  double said() const { return said_.mean(); }
  double excess() const { return sumOfPowers(1) / moves(); }
  double error() const { return std::sqrt(sumOfPowers(2)) / moves(); }

 private:
  double sumOfPowers(int power) const {
    double sum = 0;
    for (const auto& [game, excess] : excessOf_) sum += std::pow(excess, power);
    return sum;
  }

  Mean said_;
  std::map<uint64_t, double> excessOf_;
};

using Agreements = std::array<std::array<Agreement, kFifths>, kStages>;

std::string nameOf(int stage) {
  return fmt::format("turns {} to {}", stage * kTurns / kStages + 1, (stage + 1) * kTurns / kStages);
}

void print(std::string_view title, const Agreements& agreements) {
  fmt::print("{}: said, what happened less that, and in how many moves\n", title);
  for (int stage = 0; stage < kStages; ++stage) {
    fmt::print("  {:15}", nameOf(stage));
    for (const Agreement& each : agreements[stage]) {
      if (each.moves() > 0)
        fmt::print(" | {:5.1f} {:+.1f} ± {:.1f} ({})", each.said(), each.excess(), each.error(), each.moves());
    }
    fmt::print("\n");
  }
}

std::string plotOf(const Agreements& wins) {
  constexpr int kFewestMoves = 200;
  render::Chart chart(render::Axis::round("the chance of winning that was given, in percent", 0, 100),
                      render::Axis::round("games won, in percent", 0, 100));
  for (int stage = 0; stage < kStages; ++stage) {
    std::vector<std::pair<double, double>> points;
    for (const Agreement& each : wins[stage]) {
      if (each.moves() >= kFewestMoves) points.emplace_back(each.said(), each.said() + each.excess());
    }
    chart.line(points, nameOf(stage), stage);
  }
  return chart.svg("How often players won, by the chance that the engine gave them") + '\n';
}

void test(uint64_t games, uint64_t seed, Player player, const std::string& plotPath, Words settings) {
  struct Said {
    int seat;
    int turn;
    RootMove best;
  };
  Agreements wins;
  Agreements values;
  std::map<int, LeastSquares<1>> gains;
  for (uint64_t game = 0; game < games; ++game) {
    std::vector<Said> said;
    const State end = playGame(game, seed, player, settings, [&](const State& state, const SearchResult& result) {
      said.push_back({state.turn, state.mover().turnsTaken(), result.moves[0]});
    });
    const Scores scores = scoreAll(end);
    const unsigned winners = leaders(end, scores);
    for (const auto& [seat, turn, best] : said) {
      const auto fifth = [](double share) { return std::clamp(static_cast<int>(share * kFifths), 0, kFifths - 1); };
      const double won = (winners >> seat & 1) / static_cast<double>(countBits(winners));
      wins[turn * kStages / kTurns][fifth(best.win.value())].add(game, 100 * best.win.value(), 100 * won);
      constexpr double kLowest = 95;
      constexpr double kRange = 10;
      values[turn * kStages / kTurns][fifth((best.base - kLowest) / kRange)].add(game, best.base, scores[seat].base());
      gains[end.players].add({kTurns - 1.0 - turn}, scores[seat].base() - best.base, 1);
    }
  }
  print("the chance of winning, in percent", wins);
  print("the value, in points", values);
  for (const auto& [players, gain] : gains)
    fmt::print("{} players gained {:+.3f} points a turn on their values\n", players, gain.solution()[0]);
  writeFileAtomically(plotPath, plotOf(wins));
}

/// The last player should be by far the deepest, since the others' errors are measured from its values.
void efforts(uint64_t games, uint64_t seed, Words names) {
  struct Sums {
    Mean win, value, squaredError, squaredUncertainty;
  };
  std::vector<Player> players;
  for (const std::string& name : names) players.emplace_back(name, Goal::Win);
  std::vector<Sums> sums(players.size());
  Player quick("1", Goal::Win);
  Random random(seed);
  for (uint64_t game = 0; game < games; ++game) {
    const int turn = random.below((kTurns - 1) * playersOf(game));
    State asked;
    playGame(game, seed, quick, {}, [&](const State& state, const SearchResult& /*result*/) {
      if (state.turnsTaken() == turn) asked = state;
    });
    std::vector<std::vector<RootMove>> answers;
    answers.reserve(players.size());
    for (Player& player : players) answers.push_back(player.think(asked, random.next()).moves);
    const RootMove& deepest = answers.back()[0];
    for (size_t index = 0; index < players.size(); ++index) {
      sums[index].win.add(100 * (answers[index][0].win.value() - deepest.win.value()));
      sums[index].value.add(answers[index][0].base - deepest.base);
      // Two moves that win equally often may differ in value, so an error is that of one and the same move.
      const auto same = std::ranges::find(answers[index], deepest.move, &RootMove::move);
      if (same == answers[index].end()) continue;
      sums[index].squaredError.add(std::pow(same->base - deepest.base, 2));
      sums[index].squaredUncertainty.add(std::pow(same->uncertainty, 2));
    }
  }
  for (size_t index = 0; index < players.size(); ++index) {
    const Sums& own = sums[index];
    fmt::print(
        "{}, less the last: win {} percent, value {} with a root mean square of {:.2f}; it gives an uncertainty of "
        "{:.2f}\n",
        names[index], own.win.text(1), own.value.text(), std::sqrt(own.squaredError.mean()),
        std::sqrt(own.squaredUncertainty.mean()));
  }
}

void run(Words words) {
  const std::string_view job = words.size() >= 4 ? std::string_view(words[0]) : "";
  if (job == "fit") return fit(number(words[1]), number(words[2]), {words[3], Goal::Win}, words.subspan(4));
  if (job == "test" && words.size() >= 5)
    return test(number(words[1]), number(words[2]), {words[3], Goal::Win}, words[4], words.subspan(5));
  if (job == "efforts") return efforts(number(words[1]), number(words[2]), words.subspan(3));
  throw std::invalid_argument(
      "usage: cascadia_calibration_bench fit GAMES SEED PLAYER [SETTING...] | test GAMES SEED PLAYER SVG [SETTING...] "
      "| efforts GAMES SEED PLAYER...");
}

}  // namespace
}  // namespace kibitzer::cascadia

int main(int count, char** words) { return kibitzer::cascadia::runProgram(count, words, kibitzer::cascadia::run); }
