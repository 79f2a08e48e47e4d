#include "dots/bots/levels.h"

#include <algorithm>

#include "dots/bots/best.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/position.h"
#include "dots/solver/analysis.h"
#include "dots/view/advice.h"
#include "game/fixed_effort.h"

namespace kibitzer::dots {
namespace {

/// The ratings are measured as docs/measurements.md says.
constexpr std::array<Level, 8> kLevels{{
    {"level1", 400, "dots.level.level1"},
    {"level2", 620, "dots.level.level2"},
    {"level3", 890, "dots.level.level3"},
    {"level4", 1180, "dots.level.level4"},
    {"level5", 1530, "dots.level.level5"},
    {"level6", 1770, "dots.level.level6"},
    {"level7", 2180, "dots.level.level7"},
    {"level8", 2630, "dots.level.level8"},
}};

/// What a player who goes by rules of thumb has learned so far.
struct RulesOfThumb {
  int overlooksPercent = 0;  ///< how often it checks only one side of a line for a third side
  int chainsCompared = 0;    ///< how many chains it counts before it opens the shortest of them
  int declinesPercent = 0;   ///< how often it thinks of the double-cross
  int endingLinks = 0;       ///< it works out endings of up to this many links
  bool sacrifices = false;   ///< whether it looks at a sacrifice there while a safe line is left
};

constexpr std::array<RulesOfThumb, 4> kRulesOfThumb{
    {{12, 5, 0, 0}, {0, kMaxLines, 75, 0}, {0, kMaxLines, 100, 16}, {0, kMaxLines, 100, 18, true}}};
/// The engine's work a move on the next levels.
constexpr std::array<uint64_t, 3> kWork{1, 300, 3000};
constexpr size_t kWorkMemoryMiB = 32;

constexpr uint64_t kEndingWork = 10'000;
constexpr size_t kTableBytes = size_t{4} << 20;

bool chance(int percent, Random& random) { return random.below(100) < percent; }

Line randomLine(const LineSet& lines, Random& random) { return lines.at(random.below(lines.size())); }

/// The rule of thumb: pay for control once the safe lines are gone, if the long chains will pay it back.
bool controlLooksWorthIt(Board board) {
  const int price = takeAll(board).declinable;
  int gain = 0;
  for (const Run& run : runsOf(board)) {
    if (run.boxes == 0) return false;
    if (run.boxes > 2) gain += run.boxes - (run.loop ? 8 : 4);
  }
  return !board.over() && gain + 4 > price;  // the last chain is taken whole
}

Line shortestOpening(const Board& board, int compared, Random& random) {
  std::vector<Run> runs = runsOf(board);
  random.shuffle(runs);
  runs.resize(std::min<size_t>(runs.size(), compared));
  return std::ranges::min_element(runs, {}, &Run::boxes)->opening();
}

/// A line that looks safe to someone who sees only the box on one side of it.
std::optional<Line> carelessLine(const Board& board, Random& random) {
  const LineSet offering = board.lineKinds().offering;
  if (offering.size() == 0) return std::nullopt;
  const Line line = randomLine(offering, random);
  const bool looksSafe = board.boxesBesideWith(line, 3) + board.boxesBesideWith(line, 4) > 0;
  return looksSafe ? std::optional(line) : std::nullopt;
}

class RuleOfThumbBot final : public Bot {
 public:
  explicit RuleOfThumbBot(const RulesOfThumb& rules) : rules_(rules) {}

  Advice advise(const Position& position, const Effort& effort) override {
    const Board& board = boardOf(position);
    if (board.over()) return {};
    Random random = randomFor(board, effort);
    const uint64_t before = solver_ ? solver_->examined() : 0;
    Advice advice = adviceFor(board, choose(board, random), effort);
    if (solver_) advice.examined += solver_->examined() - before;
    return advice;
  }

 private:
  Line choose(const Board& board, Random& random) {
    const LineKinds kinds = board.lineKinds();
    const bool twoPlayers = board.players() == 2;
    if (const auto line = freeCapture(board)) return *line;
    if (const auto line = twoPlayers ? solveEnding(board, random) : std::nullopt) return *line;
    if (kinds.closing.size() > 0) {
      const bool declines = twoPlayers && chance(rules_.declinesPercent, random) && controlLooksWorthIt(board);
      return declines ? sensibleLines(board).back() : randomLine(kinds.closing, random);
    }
    if (kinds.safe.size() == 0) return shortestOpening(board, rules_.chainsCompared, random);
    const auto slip = chance(rules_.overlooksPercent, random) ? carelessLine(board, random) : std::nullopt;
    return slip ? *slip : randomLine(kinds.safe, random);
  }

  /// The best line that it thinks of, if the ending is near enough to be worked out.
  std::optional<Line> solveEnding(const Board& board, Random& random) {
    if (rules_.endingLinks == 0) return std::nullopt;
    if (graphAfterCaptures(board).links() > rules_.endingLinks) return std::nullopt;
    if (!solver_) solver_ = makeSolver(kTableBytes);
    solver_->clear();
    const Limit limit{.examined = solver_->examined() + kEndingWork};
    Analysis analysis(board, Analysis::Scope::SensibleLines, *solver_, nullptr);
    const LineKinds kinds = board.lineKinds();
    std::vector<Analysis::Option> options = analysis.options();
    random.shuffle(options);
    std::optional<Line> best;
    int bestValue = -kMaxBoxes - 1;
    for (const Analysis::Option& option : options) {
      if (!rules_.sacrifices && kinds.quiet() && !kinds.safe.contains(option.line)) continue;
      if (!analysis.solveLine(option, limit)) break;
      if (analysis.bounds(option).low <= bestValue) continue;
      best = option.line;
      bestValue = analysis.bounds(option).low;
    }
    return best;
  }

  RulesOfThumb rules_;
  std::unique_ptr<Solver> solver_;
};

}  // namespace

std::span<const Level> levels() { return kLevels; }

std::unique_ptr<Bot> makeLevelBot(std::string_view name) {
  size_t index = std::ranges::find(kLevels, name, &Level::bot) - kLevels.begin();
  if (index == kLevels.size()) return nullptr;
  if (index < kRulesOfThumb.size()) return std::make_unique<RuleOfThumbBot>(kRulesOfThumb[index]);
  index -= kRulesOfThumb.size();
  std::unique_ptr<Bot> engine = makeBestBot();
  if (index == kWork.size()) return engine;
  return withFixedEffort(std::move(engine), {.work = kWork[index], .memoryMiB = kWorkMemoryMiB});
}

}  // namespace kibitzer::dots
