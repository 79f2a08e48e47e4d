// The solver, without its book, beside the baseline program that KIBITZER_DOTS_BASELINE names. Run it from the root of
// the checkout. Every answer is checked, and the counter `cpu` is in seconds, the baseline's own process included.
#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <sys/resource.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>

#include "dots/graph/choices.h"
#include "dots/notation/reader.h"
#include "dots/position.h"
#include "dots/solve/solve.h"

namespace kibitzer::dots {
namespace {

struct Case {
  Board board;
  std::shared_ptr<std::optional<int>> value = std::make_shared<std::optional<int>>();
  std::map<std::string, int> values = {};

  /// Where the value is not known, the first answer is what the others must agree with.
  bool agrees(int answer) const { return (*value = value->value_or(answer)) == answer; }
};

Case solved(const Board& board, int value) {
  Case known{board};
  *known.value = value;
  return known;
}

/// Made as the known cases were, from seeds that no tuning has seen.
Case fresh(int lines, uint64_t seed) {
  Random random(deriveSeed(500, seed));
  Board board({5, 5}, 2);
  for (int line = 0; line < lines; ++line) board.play(greedyLine(board, random));
  return {board};
}

std::vector<Case> casesIn(const std::string& name) {
  std::vector<Case> cases;
  std::ifstream file("tests/dots/cases/" + name + ".jsonl");
  for (std::string line; std::getline(file, line);) {
    const auto json = nlohmann::json::parse(line);
    text::Document document = text::parseDocument(json["position"].get<std::string>());
    document.lines.erase(document.lines.begin());  // game: dots
    cases.push_back(solved(DotsPosition(readRecord(document)).board(), json["value"]));
    cases.back().values = json.value("values", decltype(Case::values)());
  }
  return cases;
}

double cpuSeconds(int who) {
  rusage usage{};
  getrusage(who, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void runSolver(benchmark::State& state, const std::vector<Case>& cases, int threads) {
  const double start = cpuSeconds(RUSAGE_SELF);
  while (state.KeepRunning()) {
    for (const Case& known : cases) {
      SolveJob job{.effort = {}, .allLines = !known.values.empty(), .useBook = false, .withPlay = false};
      job.effort.threads = threads;
      job.effort.memoryMiB = 4096;
      const Solution solution = solve(known.board, job);
      bool right = solution.value.exact() && known.agrees(solution.value.low);
      for (const SolvedLine& line : solution.lines) {
        right = right && (known.values.empty() || line.bounds == Bounds{} + known.values.at(line.rated.move));
      }
      if (!right) return state.SkipWithError("WRONG VALUE");
      state.counters["positions"] += static_cast<double>(solution.examined);
    }
  }
  state.counters["cpu"] = cpuSeconds(RUSAGE_SELF) - start;
}

/// The baseline reads the size, then the drawn lines on the doubled grid.
std::string baselineInput(const Board& board) {
  const Grid& grid = board.grid();
  std::string input = fmt::format("{} {}", grid.rows, grid.columns);
  for (const Line line : Board(grid, 2).openLines()) {
    if (board.isOpen(line)) continue;
    input += fmt::format(" {},{}", 2 * grid.columnOf(line.dot()) + (line.vertical() ? 0 : 1),
                         2 * grid.rowOf(line.dot()) + (line.vertical() ? 1 : 0));
  }
  return input;
}

void runBaseline(benchmark::State& state, const Case& known) {
  if (std::getenv("KIBITZER_DOTS_BASELINE") == nullptr)
    return state.SkipWithError("skipped: no KIBITZER_DOTS_BASELINE");
  const std::string command = fmt::format("echo {} | \"$KIBITZER_DOTS_BASELINE\" value", baselineInput(known.board));
  const double start = cpuSeconds(RUSAGE_CHILDREN);
  while (state.KeepRunning()) {
    FILE* output = popen(command.c_str(), "r");
    int value = 0;
    const bool read = output != nullptr && std::fscanf(output, "%d", &value) == 1;
    if (output != nullptr) pclose(output);
    if (!read || !known.agrees(value + known.board.margin(known.board.turn())))
      return state.SkipWithError("WRONG VALUE");
  }
  state.counters["cpu"] = cpuSeconds(RUSAGE_CHILDREN) - start;
}

template <class... Arguments>
void add(const std::string& name, const Arguments&... arguments) {
  benchmark::RegisterBenchmark(name.c_str(), arguments...)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);
}

void addAll() {
  std::vector<std::pair<std::string, Case>> named{{"3x4", solved(Board({3, 4}, 2), 0)}};
  for (const Case& known : casesIn("speed")) named.emplace_back(fmt::format("speed{}", named.size()), known);
  for (int seed = 1; const int lines : {18, 18, 17, 17, 16}) {
    named.emplace_back(fmt::format("fresh{}", seed), fresh(lines, seed));
    ++seed;
  }
  for (const auto& [name, known] : named) {
    add(name + "/solver", runSolver, std::vector{known}, 1);
    add(name + "/two_threads", runSolver, std::vector{known}, 2);
    add(name + "/baseline", runBaseline, known);
  }
  add("2x6/solver", runSolver, std::vector{solved(Board({2, 6}, 2), 2)}, 1);
  add("3x5/solver", runSolver, std::vector{solved(Board({3, 5}, 2), -1)}, 1);
  add("4x4/solver", runSolver, std::vector{solved(Board({4, 4}, 2), 0)}, 1);
  add("middle/every_line", runSolver, casesIn("middle"), 1);
}

}  // namespace
}  // namespace kibitzer::dots

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  kibitzer::dots::addAll();
  benchmark::RunSpecifiedBenchmarks();
}
