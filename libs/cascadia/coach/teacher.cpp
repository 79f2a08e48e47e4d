#include "cascadia/coach/teacher.h"

#include <algorithm>

#include "cascadia/coach/judge.h"
#include "cascadia/coach/move_comparer.h"
#include "cascadia/coach/reasons.h"
#include "cascadia/display/names.h"
#include "cascadia/notation/moves.h"
#include "cascadia/rules/legal.h"
#include "cascadia/rules/scoring.h"

namespace kibitzer::cascadia {
namespace {

using text::Phrase;
using Kind = Task::Kind;
using Result = Feedback::Outcome;

constexpr Phrase kDraftInstead{"This step can be done with the tokens that are there: draft a pair.",
                               "Langkah ini bisa diselesaikan dengan token yang ada: ambil satu pasangan."};
constexpr Phrase kKeepTheToken{"That is legal, but try to find a tile for the token.",
                               "Itu sah, tetapi cobalah mencari ubin untuk tokennya."};
constexpr Phrase kShortIn{"That makes {0:+} for {1}, and {2:+} is possible.",
                          "Itu memberi {0:+} untuk {1}, padahal bisa {2:+}."};
constexpr Phrase kShort{"That makes {0:+}, and {1:+} is possible.", "Itu memberi {0:+}, padahal bisa {1:+}."};
constexpr Phrase kFinalTotals{"With the bonuses the game ends {0} to {1}.",
                              "Dengan bonus, permainan berakhir {0} lawan {1}."};
constexpr Phrase kClearInstead{"Look at the three equal tokens first: they can be replaced for free.",
                               "Lihat dulu tiga token yang sama itu: semuanya boleh diganti gratis."};
constexpr Phrase kWipeInstead{"The animal that you need is not on the market, and a nature token can replace tokens.",
                              "Satwa yang kamu perlukan tidak ada di pasar, dan token alam dapat mengganti token."};
constexpr Phrase kWipeMore{
    "The price is the same for any number of tokens, and more draws are more chances.",
    "Harganya sama berapa pun token yang diganti, dan makin banyak tarikan makin besar peluang."};
constexpr Phrase kLoses{"The engine expects that to end about {0} below the best move.",
                        "Menurut perkiraan mesin, itu berakhir sekitar {0} di bawah langkah terbaik."};
constexpr Phrase kPreferred{"The engine preferred '{0}', by about {1}.",
                            "Mesin lebih memilih '{0}', dengan selisih sekitar {1}."};
constexpr Phrase kSound{"A good move.", "Langkah yang baik."};
constexpr Phrase kFinished{"The game is over, with a total of {0}.", "Permainan selesai dengan total {0}."};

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
    case Kind::Wildlife:
      return after.wildlife[task.which] - before.wildlife[task.which];
    case Kind::Corridor:
      return after.corridors[task.which] - before.corridors[task.which];
    case Kind::Nature:
      return after.nature - before.nature;
    case Kind::Points:
      return after.base() - before.base();
    case Kind::Win: {
      const State end = stateAfter(state, move);
      return end.over() && leaders(end, scoreAll(end)) == 1U << state.turn ? 1 : 0;
    }
    case Kind::Clear:
      return move.kind == Move::Kind::Clear ? 1 : 0;
    case Kind::Wipe:
      return countBits(move.wiped);
    default:
      return move.spot ? 1 : 0;
  }
}

bool done(const Task& task, const State& state, const Move& move) {
  return progress(task, state, move) >= std::max(task.target, 1);
}

std::string finalTotals(const State& state, const Move& move, Language language) {
  const Scores scores = scoreAll(stateAfter(state, move));
  return kFinalTotals(language, scores[state.turn].total(), scores[1 - state.turn].total());
}

std::string whatIsMissing(const Task& task, const State& state, const Move& move, Language language) {
  if (task.kind == Kind::Clear) return kClearInstead(language);
  if (task.kind == Kind::Wipe) return (move.kind == Move::Kind::Wipe ? kWipeMore : kWipeInstead)(language);
  if (!move.endsTurn()) return kDraftInstead(language);
  const int made = progress(task, state, move);
  switch (task.kind) {
    case Kind::Wildlife:
      return kShortIn(language, made, kAnimalWords[task.which](language), task.target);
    case Kind::Corridor:
      return kShortIn(language, made, kTerrainWords[task.which](language), task.target);
    case Kind::Nature:
      return kShortIn(language, made, kNatureWord(language), task.target);
    case Kind::Points:
      return kShort(language, made, task.target);
    case Kind::Win:
      return finalTotals(state, move, language);
    default:
      return kKeepTheToken(language);
  }
}

struct Answer {
  Result outcome;
  std::string words;
};

Answer byTheRules(const Task& task, const State& state, const Move& move, Language language) {
  if (!done(task, state, move)) return {Result::TryAgain, whatIsMissing(task, state, move, language)};
  return {Result::Passed, task.kind == Kind::Win ? finalTotals(state, move, language) : ""};
}

Answer byTheEngine(const Task& task, const Scene& scene, const Move& move, Language language, MoveJudge& judge) {
  const Assessment assessment = judge.assess(scene.state, move, teachersEffort());
  const bool sound = assessment.grade() <= Grade::Good;
  const std::string loss = tenths(assessment.loss, language);
  if (task.kind == Kind::Sound)
    return sound ? Answer{Result::Passed, ""} : Answer{Result::TryAgain, kLoses(language, loss)};
  const std::string words = sound ? kSound(language) : kPreferred(language, spellMove(assessment.best, scene), loss);
  const State after = stateAfter(scene.state, move);
  if (!after.over()) return {Result::GoOn, words};
  return {Result::Passed, kFinished(language, scoreFor(after, scene.state.turn, Goal::Win)) + ' ' + words};
}

bool needsTheEngine(const Task& task) { return task.kind == Kind::Sound || task.kind == Kind::PlayOut; }

}  // namespace

Feedback answerMove(const Task& task, const Scene& scene, const Move& move, Language language) {
  MoveJudge judge;
  const Answer answer = needsTheEngine(task) ? byTheEngine(task, scene, move, language, judge)
                                             : byTheRules(task, scene.state, move, language);
  Explainer explainer(scene, language, &judge.evaluator());
  // Naming the draft that scores most would give the answer away, or distract from it.
  Reason reason = task.kind == Kind::PlayOut || (task.kind == Kind::Sound && answer.outcome == Result::Passed)
                      ? explainer.reason(move)
                      : explainer.plainReason(move);
  if (!answer.words.empty()) reason.text = answer.words + ' ' + reason.text;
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
