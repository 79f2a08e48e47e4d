// Cascadia's speed in processor time, on one thread. The baseline is a built program, named by --baseline=PATH or
// KIBITZER_CASCADIA_BASELINE.
#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

#include "cascadia/engine/brute.h"
#include "cascadia/game.h"
#include "cascadia/rules/elk.h"
#include "cascadia/rules/scoring.h"
#include "core/random.h"

namespace kibitzer::cascadia {
namespace {

template <class Work>
double secondsOf(Work work) {
  const std::clock_t start = std::clock();
  work();
  return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

Rules rulesOf(std::string_view cards) {
  Rules rules;
  rules.cards = cardsNamed(cards).value();
  return rules;
}

std::vector<std::string> allCardSets() {
  std::vector<std::string> sets{""};
  for (const Animal animal : kAnimals) {
    std::vector<std::string> longer;
    for (const std::string& set : sets) {
      for (const char letter : cardLetters(animal)) longer.push_back(set + letter);
    }
    sets = std::move(longer);
  }
  return sets;
}

void playBare(const Rules& rules, uint64_t seed) {
  State state = State::dealt(rules, 4, seed);
  for (int turn = 0; !state.over(); ++turn) {
    DealtChance chance(seed, turn, 0);
    state.play(bruteChoice(state, seed + turn).best.move, chance);
  }
  benchmark::DoNotOptimize(scoreAll(state));
}

double secondsPerGame(const Rules& rules, int games) {
  return secondsOf([&] {
           for (int seed = 0; seed < games; ++seed) playBare(rules, seed);
         }) /
         games;
}

/// The processor time of `baseline greedy`, or nothing if it did not run.
std::optional<double> runBaseline(std::string path, int games) {
  std::string mode = "greedy";
  std::string count = "games=" + std::to_string(games);
  std::array<char*, 4> arguments{path.data(), mode.data(), count.data(), nullptr};
  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  const int fault = posix_spawn(&child, path.c_str(), &quiet, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&quiet);
  int status = 0;
  rusage usage{};
  if (fault != 0 || wait4(child, &status, 0, &usage) != child || status != 0) return std::nullopt;
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         1e-6 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
}

void besideBaseline(benchmark::State& bench, const std::string& path) {
  constexpr int kGames = 1000;
  for ([[maybe_unused]] auto iteration : bench) {
    const std::optional<double> startUp = runBaseline(path, 1);
    const std::optional<double> whole = runBaseline(path, kGames + 1);
    if (!startUp || !whole) {
      bench.SkipWithError("skipped: name a built baseline with --baseline=PATH or KIBITZER_CASCADIA_BASELINE");
      break;
    }
    const double theirs = kGames / (*whole - *startUp);
    const double ours = 1 / secondsPerGame({}, kGames);
    bench.counters = {{"baseline_games_per_s", theirs}, {"brute_games_per_s", ours}, {"times_baseline", ours / theirs}};
  }
}

void bruteGames(benchmark::State& bench, const Rules& rules) {
  uint64_t seed = 0;
  for ([[maybe_unused]] auto iteration : bench) playBare(rules, seed++);
  bench.counters["games"] = {static_cast<double>(seed), benchmark::Counter::kIsRate};
}

/// The same games as a match plays them, with every move spelled, read and recorded.
void throughInterface(benchmark::State& bench) {
  const std::unique_ptr<Bot> bot = game().makeBot({"brute"});
  const text::Document settings = text::parseDocument("players: 4");
  Effort effort;
  effort.explain = false;
  uint64_t seed = 0;
  double bare = 0;
  double whole = 0;
  for ([[maybe_unused]] auto iteration : bench) {
    const auto playWhole = [&] {
      const std::unique_ptr<Position> position = game().start(settings, {seed});
      for (effort.seed = seed; !position->over(); ++effort.seed)
        position->play(bot->advise(*position, effort).moves[0].move, {seed});
      benchmark::DoNotOptimize(position->score());
    };
    // The second of two equal games finds its branches predicted, so each goes first in turn.
    if (seed % 2 == 0) whole += secondsOf(playWhole);
    bare += secondsOf([&] { playBare({}, seed); });
    if (seed % 2 == 1) whole += secondsOf(playWhole);
    ++seed;
  }
  bench.counters = {{"games_per_s", static_cast<double>(seed) / whole}, {"added_percent", 100 * (whole / bare - 1)}};
}

/// A few games find the slow sets, and many more time those.
void slowestCardSet(benchmark::State& bench) {
  for ([[maybe_unused]] auto iteration : bench) {
    std::vector<std::pair<double, std::string>> sets;
    for (const std::string& letters : allCardSets()) sets.emplace_back(secondsPerGame(rulesOf(letters), 8), letters);
    std::ranges::sort(sets, std::greater{});
    sets.resize(10);
    for (auto& [slowdown, letters] : sets) slowdown = secondsPerGame(rulesOf(letters), 150) / secondsPerGame({}, 150);
    const auto [slowdown, letters] = std::ranges::max(sets);
    bench.counters["times_slower_than_A"] = slowdown;
    bench.SetLabel(letters);
  }
}

/// Twenty connected elk. Each new one goes on the best of a few cells: the most enclosed, or the least.
ElkCells randomClump(Random& random) {
  const int looks = 1 + random.below(12);
  const int liking = random.below(2) == 0 ? 1 : -1;
  ElkCells elk;
  elk.push_back({0, 0});
  while (elk.size() < Board::kMaxOfAnAnimal) {
    std::optional<Hex> best;
    std::ptrdiff_t top = -kDirections - 1;
    for (int look = 0; look < looks; ++look) {
      const Hex cell = elk[random.below(elk.size())] + kSteps[random.below(kDirections)];
      const std::ptrdiff_t utility =
          liking * std::ranges::count_if(elk, [&](Hex other) { return distance(cell, other) == 1; });
      if (utility <= top || std::ranges::count(elk, cell) > 0) continue;
      top = utility;
      best = cell;
    }
    if (best) elk.push_back(*best);
  }
  return elk;
}

void twentyElk(benchmark::State& bench, const Card* card, Readings readings) {
  Random random(1);
  double worst = 0;
  for ([[maybe_unused]] auto iteration : bench) {
    ElkCells elk = randomClump(random);
    random.shuffle(elk);
    Board board;
    for (const Hex cell : elk) board.put(board.lay(cell, {}), Elk);
    const auto score = [&] { benchmark::DoNotOptimize(card->score(board, board.tokens(), Elk, readings)); };
    worst = std::max(worst, secondsOf(score));
  }
  bench.counters["worst_ms"] = worst * 1000;
}

void registerAll(const std::string& baseline) {
  using benchmark::RegisterBenchmark;
  RegisterBenchmark("besideBaseline", besideBaseline, baseline)->Iterations(1);
  for (const std::string letters : {"AAAAA", "BBBBB", "CCCCC", "DDDDD", "family", "intermediate"})
    RegisterBenchmark(("bruteGames/" + letters).c_str(), bruteGames, rulesOf(letters));
  RegisterBenchmark("throughInterface", throughInterface)->Iterations(1000);
  RegisterBenchmark("slowestCardSet", slowestCardSet)->Iterations(1);
  const auto elk = [](const std::string& name, Readings readings) {
    RegisterBenchmark(("twentyElk/" + name).c_str(), twentyElk, findCard(Elk, name.substr(0, 1)), readings)
        ->Iterations(5000);
  };
  for (const char letter : cardLetters(Elk)) elk({letter}, {});
  elk("C_flat", {.flatHerds = true});
  elk("D_gaps", {.ringsWithGaps = true});
}

}  // namespace
}  // namespace kibitzer::cascadia

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  constexpr std::string_view kFlag = "--baseline=";
  const char* baseline = std::getenv("KIBITZER_CASCADIA_BASELINE");
  if (argc > 1 && std::string_view(argv[argc - 1]).starts_with(kFlag)) baseline = argv[--argc] + kFlag.size();
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  kibitzer::cascadia::registerAll(baseline == nullptr ? "" : baseline);
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  benchmark::RunSpecifiedBenchmarks();
}
