#include "service/coach/puzzles.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "core/hash.h"
#include "core/parallel.h"
#include "core/random.h"
#include "service/coach/coaching.h"
#include "service/games.h"
#include "service/protocol/codec.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

/// The places in the history that are looked at, in a random order.
std::vector<int> pliesToMine(const Position& game, const Mining& mining) {
  const std::vector<PlayedMove> history = game.history();
  const int positions = static_cast<int>(history.size()) + (game.over() ? 0 : 1);
  std::vector<int> plies;
  for (int ply = 0; ply < positions; ++ply) {
    const bool theirs = ply < std::ssize(history) && std::ranges::count(mining.mistakesOf, history[ply].player) > 0 &&
                        !isStandIn(mining.resignations, history[ply].player, ply);
    if (mining.mistakesOf.empty() || theirs) plies.push_back(ply);
  }
  Random(deriveSeed(mining.effort.seed, stableHash(game.gameText()))).shuffle(plies);
  plies.resize((plies.size() + mining.every - 1) / mining.every);
  return plies;
}

/// What a move does, as far as that shows without a search.
Reason plainReason(const Position& position, const std::string& move) {
  Advice advice;
  advice.moves.emplace_back().move = move;
  return coachOf(position.game()).explain(position, advice, {}).moves.front();
}

}  // namespace

CheckedPuzzle CheckedPuzzle::of(const Puzzle& puzzle) {
  const GameFile file = readGameFile(puzzle.position, Purpose::Play);
  if (puzzle.answers.empty()) throw InputError(Message("puzzle_file.no_answer"));
  CheckedPuzzle checked{
      {file.position->positionText(), puzzle.theme, puzzle.difficulty, {}}, &file.position->game(), ""};
  checked.id = fmt::format("{:012x}", stableHash(checked.position) >> 16);
  for (const std::string& answer : puzzle.answers) {
    try {
      checked.answers.push_back(spelledMove(*file.position, answer));
    } catch (const InputError& error) {
      throw InputError(
          Message("puzzle_file.illegal_answer", {{"answer", text::excerpt(answer)}, {"cause", error.message()}}));
    }
  }
  return checked;
}

bool CheckedPuzzle::solvedBy(std::string_view spelledMove) const {
  return std::ranges::count(answers, spelledMove) > 0;
}

std::string CheckedPuzzle::themeTitle(Language language) const {
  for (const Theme& known : coachOf(*game).themes()) {
    if (known.key == theme) return known.title(language);
  }
  return text::printable(theme);
}

PuzzleFilter PuzzleFilter::of(const protocol::PuzzleChoice& choice, std::span<const Game* const> games) {
  if (!choice.theme) return {std::nullopt, choice.difficulty};
  const std::string wanted = text::lower(*choice.theme);
  std::vector<std::string_view> keys;
  for (const Game* game : games) {
    for (const Theme& known : coachOf(*game).themes()) keys.push_back(known.key);
  }
  if (std::ranges::count(keys, wanted) > 0) return {wanted, choice.difficulty};
  throw InputError(
      Message("puzzle_file.unknown_theme", {{"theme", text::excerpt(wanted)}, {"fix", text::likelyFix(wanted, keys)}}));
}

PuzzleFilter PuzzleFilter::read(const Options& options, std::span<const Game* const> games) {
  return of(protocol::fromOptions<protocol::PuzzleChoice>(options), games);
}

bool PuzzleFilter::operator()(const Puzzle& puzzle) const {
  return (!theme || theme == puzzle.theme) && (!difficulty || difficulty == puzzle.difficulty);
}

void addPuzzles(PuzzleSet& set, const PuzzleSet& more) {
  for (const CheckedPuzzle& puzzle : more) {
    if (std::ranges::find(set, puzzle.id, &CheckedPuzzle::id) == set.end()) set.push_back(puzzle);
  }
}

void sortEasiestFirst(PuzzleSet& set) { std::ranges::stable_sort(set, {}, &CheckedPuzzle::difficulty); }

PuzzleSet pickEvenly(const PuzzleSet& set, size_t count) {
  // As cards are dealt: one of each difficulty in turn, then one of each idea, and over all one of each theme.
  std::vector<size_t> order(set.size());
  std::iota(order.begin(), order.end(), 0);
  const auto dealBy = [&](const auto& pileOf) {
    std::map<std::string, int> dealt;
    std::vector<int> round(set.size());
    for (const size_t at : order) round[at] = dealt[pileOf(at)]++;
    std::ranges::stable_sort(order, {}, [&](size_t at) { return round[at]; });
  };
  std::vector<std::string> ideas(set.size());
  for (size_t at = 0; at < set.size() && count < set.size(); ++at)
    ideas[at] = plainReason(*readGameFile(set[at].position, Purpose::Play).position, set[at].answers.front()).idea;
  dealBy([&](size_t at) { return fmt::format("{} {} {}", set[at].theme, ideas[at], set[at].difficulty); });
  dealBy([&](size_t at) { return fmt::format("{} {}", set[at].theme, ideas[at]); });
  dealBy([&](size_t at) { return set[at].theme; });
  PuzzleSet picked;
  for (const size_t at : std::span(order).first(std::min(count, order.size()))) picked.push_back(set[at]);
  sortEasiestFirst(picked);
  return picked;
}

CheckedAnswer checkAnswer(const CheckedPuzzle& puzzle, std::string_view typed, const Effort& effort) {
  const std::unique_ptr<Position> position = readGameFile(puzzle.position, Purpose::Play).position;
  const std::string move = spelledMove(*position, typed);
  const Coach& coach = coachOf(*puzzle.game);
  const bool correct = puzzle.solvedBy(move);
  // A search adds to the words for a correct move only where it proves them.
  if (correct && adapterOf(*puzzle.game).solver() == nullptr) {
    Judgement judgement;
    judgement.best = move;
    judgement.reason = plainReason(*position, move);
    return {correct, move, judgement};
  }
  position->play(move, {});
  Judgement judgement = coach.review(*position, effort, {}).moves.back();
  if (!correct) judgement.reason = judgement.reason.withoutComparison();
  return {correct, move, judgement};
}

bool holds(const CheckedPuzzle& puzzle, Effort effort) {
  constexpr uint64_t kUsualWork = 400'000;
  if (!effort.seconds && !effort.work) effort.work = kUsualWork;
  const std::unique_ptr<Position> position = readGameFile(puzzle.position, Purpose::Play).position;
  return puzzle.solvedBy(puzzle.game->makeBot({std::string(kBestBot)})->advise(*position, effort).moves.front().move);
}

std::optional<CheckedPuzzle> puzzleAt(const Position& position, const Effort& effort,
                                      const std::optional<std::string>& played) {
  if (position.over()) return std::nullopt;
  const std::optional<Puzzle> puzzle = coachOf(position.game()).puzzleAt(position, effort, played);
  if (!puzzle || (effort.stop != nullptr && *effort.stop)) return std::nullopt;
  CheckedPuzzle checked = CheckedPuzzle::of(*puzzle);
  return played && checked.solvedBy(*played) ? std::nullopt : std::optional(std::move(checked));
}

PuzzleSet minePuzzles(const Position& game, const Mining& mining, const Coach::Progress& progress) {
  const std::vector<PlayedMove> history = game.history();
  const std::vector<int> plies = pliesToMine(game, mining);
  const auto total = static_cast<int>(plies.size());
  const Deadline interruption(std::nullopt, mining.effort.stop);
  std::vector<std::optional<CheckedPuzzle>> found(history.size() + 1);
  std::atomic<int> next = 0;
  std::mutex telling;
  int done = 0;
  const int threads = std::clamp(total, 1, mining.effort.threads);
  runInParallel(threads, [&](int /*thread*/) {
    Effort effort = mining.effort;
    effort.threads = 1;
    if (effort.memoryMiB) effort.memoryMiB = std::max<size_t>(*effort.memoryMiB / threads, 1);
    for (int at = next++; at < total && !interruption.passed(); at = next++) {
      const int ply = plies[at];
      found[ply] = puzzleAt(*positionAt(game, ply), effort,
                            mining.mistakesOf.empty() ? std::nullopt : std::optional(history[ply].move));
      const std::scoped_lock lock(telling);
      if (progress) progress(++done, total);
    }
  });

  std::map<std::string, int> kept;
  for (const int ply : plies) {
    std::optional<CheckedPuzzle>& puzzle = found[ply];
    const bool wanted = puzzle && mining.filter(*puzzle);
    if (!wanted || ++kept[puzzle->theme] > mining.perTheme) puzzle.reset();
  }
  PuzzleSet set;
  for (std::optional<CheckedPuzzle>& puzzle : found) {
    if (puzzle) set.push_back(std::move(*puzzle));
  }
  return set;
}

}  // namespace kibitzer::service
