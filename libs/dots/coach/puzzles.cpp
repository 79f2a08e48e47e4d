#include "dots/coach/puzzles.h"

#include <algorithm>

#include "dots/coach/reasons.h"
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

/// A position has the first of these that fits one of its answers.
enum Kind { Capture, TakeAll, DoubleCross, Loop, SafeLine, Sacrifice, HardHearted, Opening, Margin };

constexpr std::array<Theme, 9> kThemes{{
    {"capture", "dots.theme.capture"},
    {"take-all", "dots.theme.take-all"},
    {"double-cross", "dots.theme.double-cross"},
    {"loop", "dots.theme.loop"},
    {"safe-line", "dots.theme.safe-line"},
    {"sacrifice", "dots.theme.sacrifice"},
    {"hard-hearted", "dots.theme.hard-hearted"},
    {"what-to-open", "dots.theme.what-to-open"},
    {"margin", "dots.theme.margin"},
}};

Kind kindOf(const Board& board, Line answer) {
  switch (plainIdea(board, answer)) {
    case Idea::Take:
    case Idea::DoubleCross:
      return Capture;
    case Idea::TakeAll: {
      Board rest = board;
      takeAll(rest);
      return rest.over() ? Capture : TakeAll;
    }
    case Idea::DeclineTwo:
      return DoubleCross;
    case Idea::DeclineFour:
    case Idea::OpenLoop:
      return Loop;
    case Idea::Safe:
      return SafeLine;
    case Idea::HardHearted:
      return HardHearted;
    default:
      return board.lineKinds().safe.size() > 0 ? Sacrifice : Opening;
  }
}

/// By how much is still unsettled, and one more for an answer that goes against instinct.
int difficultyOf(Kind kind, const Graph& graph) {
  if (kind == Capture) return 1;
  const IndependentChains& independent = graph.independent;
  const auto parts = static_cast<int>(independent.chains().size() + independent.loops().size()) +
                     (independent.shortChains() != 0 ? 1 : 0);
  const int depth = 1 + (graph.links() + 3 * parts) / 6;
  return std::min(5, depth + (kind == Sacrifice ? 1 : 0));
}

}  // namespace

std::span<const Theme> puzzleThemes() { return kThemes; }

std::optional<Puzzle> findPuzzle(const Board& board, const Effort& effort) {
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
    if (2 * std::ssize(answers) > board.linesLeft()) return std::nullopt;
    if (!*best && decisive) decisive = analysis.reaches(option, std::min(value, 1), limit) == false;
  }
  std::ranges::sort(answers, {}, [](Line line) { return line.id(); });

  Puzzle puzzle;
  puzzle.position = writeRecord({board, {}});
  Kind kind = Margin;
  for (const Line answer : answers) {
    kind = std::min(kind, kindOf(board, answer));
    puzzle.answers.push_back(lineName(board.grid(), answer));
  }
  puzzle.difficulty = difficultyOf(kind, graph);
  puzzle.theme = kThemes[decisive || kind == Capture ? kind : Margin].key;
  return puzzle;
}

}  // namespace kibitzer::dots
