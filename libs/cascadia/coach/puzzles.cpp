#include "cascadia/coach/puzzles.h"

#include <algorithm>

#include "cascadia/coach/judge.h"
#include "cascadia/coach/move_comparer.h"
#include "cascadia/engine/brute.h"
#include "cascadia/notation/moves.h"
#include "cascadia/notation/writer.h"
#include "cascadia/rules/scoring.h"

namespace kibitzer::cascadia {
namespace {

enum ThemeIndex : uint8_t { Wildlife, Corridors, SetUp, Patience, Nature, LastTurn };
constexpr std::array<Theme, 6> kThemes{{
    {"wildlife", "cascadia.theme.wildlife"},
    {"corridors", "cascadia.theme.corridors"},
    {"set-up", "cascadia.theme.set-up"},
    {"patience", "cascadia.theme.patience"},
    {"nature", "cascadia.theme.nature"},
    {"last-turn", "cascadia.theme.last-turn"},
}};

constexpr uint64_t kPuzzleWork = 400'000;
constexpr int kMostAnswers = 12;
/// A move this close to the best is as good, and one this far behind is wrong. A puzzle has none in between.
constexpr double kAsGood = 0.45;
constexpr double kClearlyWorse = 0.75;
/// Drafts that the model puts further behind than this are wrong without a search.
constexpr double kHopeless = 1.6;
constexpr int kMostSearched = 48;

struct Entry {
  Move move;
  int score = 0;  ///< right after a draft
  double staticRegret = 0;
  Regret regret = {};

  double least() const { return std::min(regret.gap.points, regret.gap.lead); }
  bool asGood() const { return least() <= (regret.noise == 0 ? 0 : kAsGood); }
  bool clearlyWorse() const { return least() >= std::max(kClearlyWorse, regret.noise); }
};

/// Every draft, with how far the model alone puts it behind its favourite. The closest come first.
std::vector<Entry> staticRanking(const State& state, MoveComparer& comparer) {
  std::vector<Entry> entries;
  for (const auto& [move, score] : bruteRanking(state, 0))
    entries.push_back({move, score, -comparer.staticValue(move).lead});
  std::ranges::stable_sort(entries, {}, &Entry::staticRegret);
  const double best = entries[0].staticRegret;
  for (Entry& entry : entries) entry.staticRegret -= best;
  return entries;
}

int countWithin(std::span<const Entry> entries, double gap) {
  return static_cast<int>(
      std::ranges::count_if(entries, [&](const Entry& entry) { return entry.staticRegret <= gap; }));
}

void measure(const Move& leader, std::span<Entry> entries, MoveComparer& comparer, const Effort& effort) {
  std::vector<Move> moves;
  for (const Entry& entry : entries) moves.push_back(entry.move);
  const std::vector<Regret> regrets = comparer.regrets(leader, moves, effort);
  for (size_t index = 0; index < entries.size(); ++index) entries[index].regret = regrets[index];
}

/// Makes the shortfalls count from the best of the entries.
void rebase(std::span<Entry> entries) {
  ExpectedScore best = entries[0].regret.gap;
  for (const Entry& entry : entries) {
    if (entry.regret.gap.lead < best.lead) best = entry.regret.gap;
  }
  for (Entry& entry : entries) {
    entry.regret.gap.points -= best.points;
    entry.regret.gap.lead -= best.lead;
  }
}

Effort shareOf(const Effort& whole, int tenths, int part) {
  Effort share = partOf(whole, part);
  if (whole.seconds && !whole.work) share.seconds = *whole.seconds * tenths / 10;
  if (!share.seconds) share.work = std::max<uint64_t>(1, whole.work.value_or(kPuzzleWork) / 10 * tenths);
  return share;
}

struct PuzzleKind {
  ThemeIndex theme;
  int difficulty;
};

/// A puzzle is the harder the further its answer is from the draft that scores most at once.
PuzzleKind kindOf(const State& state, const Entry& best, std::span<const Entry> drafts, std::span<const Move> answers) {
  const bool lastTurn = state.mover().turnsLeft() == 1;
  if (!best.move.endsTurn()) return {Nature, best.move.kind == Move::Kind::Clear ? 2 : 5};
  const int most = std::ranges::max(drafts, {}, &Entry::score).score;
  int forgone = most;
  bool greedSuffices = true;
  for (const Entry& draft : drafts) {
    const bool answer = std::ranges::count(answers, draft.move) != 0;
    if (answer) forgone = std::min(forgone, most - draft.score);
    greedSuffices &= answer || draft.score < most;
  }
  const bool crowded = state.mover().turnsTaken() >= kTurns / 2;
  const int difficulty = std::min(5, (greedSuffices ? 1 : std::min(2 + forgone, 4)) + (crowded ? 1 : 0));
  if (lastTurn) return {LastTurn, difficulty};
  if (forgone > 0) return {Patience, difficulty};
  if (best.move.split()) return {Nature, difficulty};
  const Score before = scoreSeat(state.rules, state.mover());
  const Score after = scoreAfter(state, best.move);
  int growth = 0;
  for (const Terrain terrain : kTerrains) growth += after.corridors[terrain] - before.corridors[terrain];
  return {!greedSuffices ? SetUp : growth >= 3 ? Corridors : Wildlife, difficulty};
}

}  // namespace

std::span<const Theme> puzzleThemes() { return kThemes; }

std::optional<Puzzle> puzzleOf(const Scene& scene, const Effort& effort) {
  const State& state = scene.state;
  if (state.over() || bruteChoice(state, 0).drafts == 0) return std::nullopt;
  // Answers are told apart by points, which would accept a draft that fails a scenario.
  if (countsGoals(state, scopeOf(effort.goal))) return std::nullopt;
  MoveJudge judge;
  MoveComparer comparer(state, effort.goal, judge.evaluator());
  const std::vector<Entry> drafts = staticRanking(state, comparer);

  // Most positions have many drafts that are nearly equal, and the model alone shows that.
  Effort quick = partOf(effort, 0);
  quick.work = 1;
  const bool replacing = !judge.engine().think(state, quick).moves[0].move.endsTurn();
  const int close = countWithin(drafts, kHopeless);
  constexpr double kSlack = 0.1;
  const bool blurred = countWithin(drafts, kClearlyWorse - kSlack) > countWithin(drafts, kAsGood + kSlack);
  if (!replacing && (close > kMostSearched || blurred || countWithin(drafts, kAsGood) > kMostAnswers))
    return std::nullopt;

  const SearchResult result = judge.engine().think(state, shareOf(effort, 2, 0));
  const RootMove& draft = result.bestDraft();
  std::vector<Entry> entries(drafts.begin(), drafts.begin() + std::min(close, kMostSearched));
  // A first measure sets aside those that are far behind, and leaves the effort to the rest.
  measure(draft.move, entries, comparer, shareOf(effort, 2, 1));
  const auto settled = std::ranges::stable_partition(
      entries, [](const Entry& entry) { return entry.least() < kClearlyWorse + entry.regret.noise; });
  measure(draft.move, {entries.begin(), settled.begin()}, comparer, shareOf(effort, 6, 2));
  for (const RootMove& rootMove : result.moves) {
    const double gap = draft.base - rootMove.base;
    if (!rootMove.move.endsTurn()) entries.push_back({rootMove.move, 0, 0, {{gap, gap, gap}, kReplacementNoise}});
  }
  rebase(entries);

  std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.regret.gap.lead; });
  std::vector<Move> answers;
  for (const Entry& entry : entries) {
    if (!entry.asGood() && !entry.clearlyWorse()) return std::nullopt;
    // Of more drafts than were searched, some might be as good too.
    if (entry.asGood() && entry.move.endsTurn() && close > kMostSearched) return std::nullopt;
    if (entry.asGood()) answers.push_back(entry.move);
  }
  const auto enginesChoice = std::ranges::find(answers, result.moves[0].move);
  if (enginesChoice == answers.end() || std::ssize(answers) > kMostAnswers) return std::nullopt;
  if (Deadline(std::nullopt, effort.stop).passed()) return std::nullopt;
  std::rotate(answers.begin(), enginesChoice, enginesChoice + 1);

  const PuzzleKind kind = kindOf(state, *std::ranges::find(entries, answers[0], &Entry::move), drafts, answers);
  Puzzle puzzle{positionText(scene), std::string(kThemes[kind.theme].key), kind.difficulty, {}};
  for (const Move& answer : answers) puzzle.answers.push_back(spellMove(answer, scene));
  return puzzle;
}

}  // namespace kibitzer::cascadia
