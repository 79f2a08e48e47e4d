#include "cascadia/coach/teacher.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "cascadia/coach/judge.h"
#include "cascadia/coach/move_comparer.h"
#include "cascadia/coach/reasons.h"
#include "cascadia/notation/tiles.h"
#include "cascadia/rules/legal.h"
#include "cascadia/rules/scoring.h"

namespace kibitzer::cascadia {
namespace {

using Result = Feedback::Outcome;

/// Fixed, so that a lesson answers alike on every machine.
Effort teachersEffort() {
  Effort effort;
  effort.work = 40'000;
  return effort;
}

State stateAfter(State state, const Move& move) {
  state.playAtSeat(move);
  return state;
}

/// How much a move does of a task that is counted; 1 or 0 for one that is simply done or not.
int progress(const Task& task, const State& state, const Move& move) {
  const Score before = scoreSeat(state.rules, state.mover());
  const Score after = scoreAfter(state, move);
  switch (task.kind) {
    case Task::Kind::Wildlife:
      return after.wildlife[task.which] - before.wildlife[task.which];
    case Task::Kind::Corridor:
      return after.corridors[task.which] - before.corridors[task.which];
    case Task::Kind::Nature:
      return after.nature - before.nature;
    case Task::Kind::Points:
      return after.base() - before.base();
    case Task::Kind::Total:
      return scoreAll(stateAfter(state, move))[state.turn].total() - scoreAll(state)[state.turn].total();
    case Task::Kind::Win: {
      const State end = stateAfter(state, move);
      return end.over() && leaders(end, scoreAll(end)) == 1U << state.turn ? 1 : 0;
    }
    case Task::Kind::Clear:
      return move.kind == Move::Kind::Clear ? 1 : 0;
    case Task::Kind::Wipe:
      return countBits(move.wiped);
    default:
      return move.spot ? 1 : 0;
  }
}

bool done(const Task& task, const State& state, const Move& move) {
  return progress(task, state, move) >= std::max(task.target, 1);
}

Message finalTotals(const State& state, const Move& move) {
  const Scores scores = scoreAll(stateAfter(state, move));
  return Message("cascadia.teacher.final_totals",
                 {{"own", scores[state.turn].total()}, {"other", scores[1 - state.turn].total()}});
}

Message whatIsMissing(const Task& task, const State& state, const Move& move) {
  if (task.kind == Task::Kind::Clear) return Message("cascadia.teacher.clear_instead");
  if (task.kind == Task::Kind::Wipe)
    return move.kind == Move::Kind::Wipe ? Message("cascadia.teacher.wipe_more")
                                         : Message("cascadia.teacher.wipe_instead");
  if (!move.endsTurn()) return Message("cascadia.teacher.draft_instead");
  const std::string made = fmt::format("{:+}", progress(task, state, move));
  const std::string target = fmt::format("{:+}", task.target);
  const auto shortIn = [&](const Message& category) {
    return Message("cascadia.teacher.short_in", {{"made", made}, {"category", category}, {"target", target}});
  };
  switch (task.kind) {
    case Task::Kind::Wildlife:
      return shortIn(animalName(kAnimals[task.which]));
    case Task::Kind::Corridor:
      return shortIn(terrainName(kTerrains[task.which]));
    case Task::Kind::Nature:
      return shortIn(Message("gain.nature"));
    case Task::Kind::Points:
    case Task::Kind::Total:
      return Message("cascadia.teacher.short", {{"made", made}, {"target", target}});
    case Task::Kind::Win:
      return finalTotals(state, move);
    default:
      return Message("cascadia.teacher.keep_the_token");
  }
}

struct Answer {
  Result outcome;
  std::vector<Message> sentences = {};
  Places places = {};  ///< that the sentences name
};

Answer byTheRules(const Task& task, const State& state, const Move& move) {
  if (!done(task, state, move)) return {Result::TryAgain, {whatIsMissing(task, state, move)}};
  if (task.kind == Task::Kind::Win) return {Result::Passed, {finalTotals(state, move)}};
  return {Result::Passed};
}

Answer byTheEngine(const Task& task, const Scene& scene, const Move& move, MoveJudge& judge) {
  const Assessment assessment = judge.assess(scene.state, move, teachersEffort());
  Reason named;
  const bool sound = assessment.grade() <= Grade::Good;
  const Decimal loss{assessment.loss};
  if (task.kind == Task::Kind::Sound)
    return sound ? Answer{Result::Passed}
                 : Answer{Result::TryAgain, {Message("cascadia.teacher.loses", {{"loss", loss}})}};
  const Message words =
      sound ? Message("cascadia.teacher.sound")
            : Message("cascadia.teacher.preferred",
                      {{"move", Explainer(scene, Goal::Win, nullptr).nameOf(assessment.best, move, named)},
                       {"loss", loss}});
  const State after = stateAfter(scene.state, move);
  if (!after.over()) return {Result::GoOn, {words}, named.places};
  return {Result::Passed,
          {Message("cascadia.teacher.finished", {{"total", scoreFor(after, scene.state.turn, Goal::Win)}}), words},
          named.places};
}

bool needsTheEngine(const Task& task) { return task.kind == Task::Kind::Sound || task.kind == Task::Kind::PlayOut; }

}  // namespace

Feedback answerMove(const Task& task, const Scene& scene, const Move& move) {
  MoveJudge judge;
  const Answer answer =
      needsTheEngine(task) ? byTheEngine(task, scene, move, judge) : byTheRules(task, scene.state, move);
  Explainer explainer(scene, Goal::Win, &judge.evaluator());
  // Naming the draft that scores most would give the answer away, or distract from it.
  Reason reason =
      task.kind == Task::Kind::PlayOut || (task.kind == Task::Kind::Sound && answer.outcome == Result::Passed)
          ? explainer.reason(move)
          : explainer.plainReason(move);
  for (size_t at = 0; at < answer.sentences.size(); ++at)
    reason.sentences.insert(reason.sentences.begin() + static_cast<ptrdiff_t>(at), {answer.sentences[at]});
  for (const std::string& place : answer.places.names()) {
    if (!reason.places.has(place)) reason.places.add(place);
  }
  return {answer.outcome, reason};
}

Move hintFor(const Task& task, const State& state) {
  MoveJudge judge;
  if (needsTheEngine(task)) return judge.assess(state, std::nullopt, teachersEffort()).best;
  MoveComparer comparer(state, Goal::Win, judge.evaluator());
  return std::ranges::max(legalMoves(state), {}, [&](const Move& move) {
    const bool does = done(task, state, move);
    return std::pair(does, does && move.endsTurn() ? comparer.staticValue(move).lead : countBits(move.wiped));
  });
}

}  // namespace kibitzer::cascadia
