#include "coach/grading.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "core/parallel.h"
#include "match/outside/outside_bot.h"
#include "service/coach/coaching.h"
#include "service/seeds.h"
#include "terminal/progress_bar.h"

namespace kibitzer::cli {
namespace {

/// A bot that answers none of so many has nothing to grade, and may take a timeout for each.
constexpr size_t kFaultsToGiveUp = 3;

std::vector<GradedMove> askForEach(const service::BotSpec& spec, std::span<const ListedPosition> positions,
                                   uint64_t seed, const std::atomic<bool>& stop, std::string& gaveUpOn) {
  std::map<const Game*, std::unique_ptr<Bot>> bots;
  std::vector<GradedMove> moves;
  size_t faults = 0;
  ProgressBar bar("positions");
  for (const ListedPosition& listed : positions) {
    bar.show(std::ssize(moves), std::ssize(positions));
    if (!gaveUpOn.empty()) {
      moves.push_back({.listed = &listed, .fault = moves.back().fault});
      continue;
    }
    const Position& position = *listed.file.position;
    std::unique_ptr<Bot>& bot = bots[&position.game()];
    if (!bot) bot = match::makeAnyBot(position.game(), spec);
    Effort effort = spec.thinking.effort(service::botSeedOf(seed, std::ssize(moves), 0));
    effort.explain = false;
    effort.stop = &stop;
    GradedMove graded{&listed};
    const Stopwatch watch;
    try {
      graded.move = bot->advise(position, effort).moves.front().move;
    } catch (const match::BotFault& fault) {
      graded.fault = fault.what();
      faults += fault.kind() == match::BotFault::Kind::IllegalMove ? 0 : 1;
      if (faults == kFaultsToGiveUp && moves.size() < faults && !stop) gaveUpOn = fault.inFull();
    }
    graded.seconds = watch.seconds();
    if (stop) break;
    moves.push_back(std::move(graded));
  }
  return moves;
}

/// A puzzle's answers are known, so only another move needs a search.
void judgeMove(GradedMove& graded, const Effort& effort) {
  const std::optional<service::CheckedPuzzle>& puzzle = graded.listed->puzzle;
  graded.judgement.kind = ValueKind::Exact;
  graded.judgement.best = puzzle ? puzzle->answers.front() : "";
  graded.best = puzzle && puzzle->solvedBy(graded.move);
  if (graded.move.empty() || graded.best) return;
  const std::unique_ptr<Position> position =
      service::readGameFile(graded.listed->file.position->positionText(), Purpose::Play).position;
  position->play(graded.move, {});
  graded.judgement = service::coachOf(position->game()).review(*position, effort, {}).moves.back();
  graded.best = !puzzle && graded.judgement.loss <= graded.judgement.noise;
}

}  // namespace

Grading Grading::of(const service::BotSpec& bot, std::span<const ListedPosition> positions, uint64_t seed, int threads,
                    const std::atomic<bool>& stop) {
  Grading grading{bot.label, seed};
  grading.moves = askForEach(bot, positions, seed, stop, grading.gaveUpOn);
  // The judge's seed is fixed, so that the same move always gets the same mark.
  service::Thinking alone;
  alone.threads = 1;
  const Effort effort = service::coachEffort(alone, 1);
  const bool stoppedEarly = stop;
  ProgressBar bar("moves");
  std::mutex showing;
  int64_t judged = 0;
  forEachInParallel(static_cast<int>(grading.moves.size()), threads, [&](int at, int /*thread*/) {
    if (stop && !stoppedEarly) {
      grading.moves[at].listed = nullptr;
      return;
    }
    judgeMove(grading.moves[at], effort);
    const std::scoped_lock lock(showing);
    bar.show(++judged, std::ssize(grading.moves));
  });
  std::erase_if(grading.moves, [](const GradedMove& move) { return move.listed == nullptr; });
  return grading;
}

}  // namespace kibitzer::cli
