#include "dots/coach/puzzles.h"

#include <algorithm>

#include "dots/coach/reasons.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"
#include "dots/notation/writer.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {
namespace {

constexpr uint64_t kUsualWork = 2'000'000;
constexpr size_t kUsualMemoryMiB = 128;
/// No person finds the answer in a larger graph, and a proof would take seconds.
constexpr int kMostLinks = 26;

/// A theme names the choice that a position poses, and so does not give its answer away.
enum Kind { Capture, TakeAll, DoubleCross, Loop, SafeLine, Sacrifice, HardHearted, Opening, Margin };

constexpr std::array<Theme, 9> kThemes{{
    {"capture", "dots.theme.capture", "rules"},
    {"take-all", "dots.theme.take-all", "double-cross"},
    {"double-cross", "dots.theme.double-cross", "double-cross"},
    {"loop", "dots.theme.loop", "loops"},
    {"safe-line", "dots.theme.safe-line", "long-chain-rule"},
    {"sacrifice", "dots.theme.sacrifice", "sacrifice"},
    {"hard-hearted", "dots.theme.hard-hearted", "sacrifice"},
    {"what-to-open", "dots.theme.what-to-open", "greedy"},
    {"margin", "dots.theme.margin", "greedy"},
}};

Kind kindOf(const Board& board) {
  constexpr int kMostSafeLines = 6;
  Board rest = board;
  const Capturable capturable = takeAll(rest);
  if (capturable.boxes > 0 && (rest.over() || freeCapture(board))) return Capture;
  if (capturable.declinable == 4) return Loop;
  const std::vector<Run> runs = runsOf(rest);
  const auto any = [&](auto test) { return std::ranges::any_of(runs, test); };
  if (capturable.boxes > 0) return any([](const Run& run) { return run.boxes < kLongChain; }) ? TakeAll : DoubleCross;
  if (const int safe = board.lineKinds().safe.size(); safe > 0) {
    const bool cheapGift = any([](const Run& run) { return run.boxes > 0 && run.boxes < kLongChain; });
    return cheapGift && safe <= kMostSafeLines ? Sacrifice : SafeLine;
  }
  return any([](const Run& run) { return run.loop; })         ? Loop
         : any([](const Run& run) { return run.boxes == 2; }) ? HardHearted
                                                              : Opening;
}

/// By how much is still unsettled, and one more for an answer that goes against instinct.
int difficultyOf(Kind kind, const Graph& graph, bool sacrifice) {
  if (kind == Capture) return 1;
  const IndependentChains& independent = graph.independent;
  const auto parts = static_cast<int>(independent.chains().size() + independent.loops().size()) +
                     (independent.shortChains() != 0 ? 1 : 0);
  const int depth = 1 + (graph.links() + 3 * parts) / 6;
  return std::min(5, depth + (sacrifice ? 1 : 0));
}

}  // namespace

std::span<const Theme> puzzleThemes() { return kThemes; }

std::string_view themeOf(const Board& board) { return kThemes[kindOf(board)].key; }

std::optional<Puzzle> findPuzzle(const Board& board, const Effort& effort, bool ofAMistake) {
  if (board.players() != 2 || board.over()) return std::nullopt;
  const auto graph = graphAfterCaptures(board);
  if (graph.links() > kMostLinks) return std::nullopt;

  const auto solver = makeSolver(effort.memoryMiB.value_or(kUsualMemoryMiB) << 20);
  Limit limit{effort.deadline()};
  if (!effort.seconds) limit.examined = effort.work.value_or(kUsualWork);
  Analysis analysis(board, Analysis::Scope::AllLines, *solver, &Book::builtIn());
  if (!analysis.solve(limit)) return std::nullopt;
  const int value = analysis.value().low;

  std::vector<Line> answers;
  bool decisive = value >= 0;  // whether every other line gives up the win or the tie
  for (const Analysis::Option& option : analysis.options()) {
    const auto best = analysis.reaches(option, value, limit);
    if (!best) return std::nullopt;
    if (*best) answers.push_back(option.line);
    if (!ofAMistake && 2 * std::ssize(answers) > board.linesLeft()) return std::nullopt;
    if (!*best && decisive) decisive = analysis.reaches(option, std::min(value, 1), limit) == false;
  }
  std::ranges::sort(answers, {}, [](Line line) { return line.id(); });

  Puzzle puzzle;
  puzzle.position = writeRecord({board, {}});
  for (const Line answer : answers) puzzle.answers.push_back(lineName(board.grid(), answer));
  const Kind kind = kindOf(board);
  const auto sacrifices = [&](Line answer) { return plainIdea(board, answer) == Idea::Sacrifice; };
  puzzle.difficulty = difficultyOf(kind, graph, std::ranges::all_of(answers, sacrifices));
  puzzle.theme = kThemes[decisive || ofAMistake || kind == Capture ? kind : Margin].key;
  return puzzle;
}

}  // namespace kibitzer::dots
