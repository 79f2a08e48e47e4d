#include "dots/coach/review.h"

#include <algorithm>
#include <cmath>

#include "dots/bots/best.h"
#include "dots/coach/puzzles.h"
#include "dots/coach/reasons.h"
#include "dots/engine/continuation.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/solver/analysis.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

constexpr double kUsualSecondsForAGame = 12;
constexpr double kUsualSecondsForAMove = 5;
constexpr double kShareForProofs = 0.7;
constexpr double kShareForTheOpening = 0.1;
constexpr uint64_t kWorkForContinuations = 300'000;
/// For telling whether any other line would have been worse.
constexpr uint64_t kWorkForAlternatives = 20'000;
/// A loss of this many boxes is a mistake even if the result stands.
constexpr int kHeavyLoss = 6;

/// What is known of one move. Values are its player's final margin.
struct Finding {
  Board board;  ///< before the move
  Line played;
  Line best = played;
  Bounds value = countingBounds();  ///< of the position
  Bounds playedValue = value;
  Bounds bestValue = value;
  Bounds loss{0, 2 * kMaxBoxes};
  bool forced = false;
  bool opinion = true;  ///< of the engine, where it had to estimate
  double playedGuess = 0;
  double lossGuess = 0;
  std::vector<Line> afterPlayed = {};  ///< this and the next are continuations
  std::vector<Line> afterBest = {};

  Bounds countingBounds() const { return {-board.grid().boxes(), board.grid().boxes()}; }
  bool proved() const { return loss.exact() && playedValue.exact(); }
};

/// How far an estimated loss may be out. What control is worth grows with the boxes that are left.
double noiseIn(const Board& board) { return std::max(2.0, std::ceil(board.boxesLeft() / 5.0)); }

/// What needs no search, given what is known of the next move.
void deduce(Finding& finding, const Finding* next) {
  const Board& board = finding.board;
  Board after = board;
  const bool takes = after.play(finding.played) > 0;
  if (after.over()) {
    finding.playedValue = Bounds::exactly(after.margin(board.turn()));
    finding.forced = true;
  } else if (board.players() == 2) {
    if (next != nullptr) finding.playedValue = takes ? next->value : -next->value;
    Board afterCaptures = board;
    const Capturable capturable = takeAll(afterCaptures);
    finding.forced = takes && takeAll(after).declinable == capturable.declinable;
    // The mover could have taken the boxes first and drawn this line afterwards.
    if (afterCaptures.isOpen(finding.played)) finding.loss.low = 2 * capturable.boxes;
  }
  finding.value.low = finding.playedValue.low;
  if (!finding.forced) return;
  finding.value = finding.playedValue;
  finding.loss = {};
}

/// False if the limit came first; what was proved until then is kept.
bool prove(Finding& finding, Solver& solver, const Limit& limit) {
  solver.resetMoveOrder();
  Analysis analysis(finding.board, Analysis::Scope::AllLines, solver, &Book::builtIn());
  const auto& options = analysis.options();
  const auto& played = *std::ranges::find(options, finding.played, &Analysis::Option::line);
  const bool solved = analysis.solveLine(played, limit) && analysis.solve(limit);
  finding.playedValue = finding.playedValue & analysis.bounds(played);
  finding.value = finding.value & analysis.value();
  if (finding.forced) {
    finding.value = finding.playedValue = finding.value & finding.playedValue;
    return solved;
  }
  finding.loss =
      finding.loss & Bounds{finding.value.low - finding.playedValue.high, finding.value.high - finding.playedValue.low};
  if (analysis.bounds(analysis.bestProved()).low > finding.playedValue.high) {
    finding.best = analysis.bestProved().line;
    finding.bestValue = analysis.bounds(analysis.bestProved());
  }
  if (solved && finding.loss.high == 0) {
    const Limit brief{limit.deadline, solver.examined() + kWorkForAlternatives};
    // The lines that are likeliest to be worse stand last.
    finding.forced = std::all_of(options.rbegin(), options.rend(), [&](const Analysis::Option& option) {
      return analysis.reaches(option, finding.value.low, brief) == true;
    });
  }
  return solved;
}

/// Takes the engine's view of what was not proved, within the bounds that were.
void estimate(Finding& finding, const Advice& advice) {
  const Board& board = finding.board;
  const std::string name = lineName(board.grid(), finding.played);
  const double played = advice.asked.front().value;
  const RatedMove& first = advice.moves.front();
  finding.opinion = advice.opinion;
  finding.playedGuess = std::clamp<double>(played, finding.playedValue.low, finding.playedValue.high);
  finding.lossGuess =
      std::clamp<double>(std::round(10 * (first.value - played)) / 10, finding.loss.low, finding.loss.high);
  finding.afterPlayed = readLines(board, advice.asked.front().continuation);
  if (finding.best != finding.played || finding.lossGuess == 0) return;
  const bool missedBoxes = finding.loss.low > 0 && board.lineKinds().closing.size() > 0;
  finding.best = missedBoxes && first.move == name ? sensibleLines(board).front() : readLine(board, first.move);
  if (first.move == lineName(board.grid(), finding.best)) finding.afterBest = readLines(board, first.continuation);
}

/// With more than two players one seat's value does not give the others', so all come from greedy playouts.
std::vector<double> playedOutStandings(const Board& board, const Effort& effort) {
  const int playouts = std::clamp(4000 / (board.linesLeft() + 1), 1, 200);
  Random random = randomFor(board, effort);
  std::vector<double> standings(board.players());
  for (int playout = 0; playout < playouts; ++playout) {
    Board end = board;
    while (!end.over()) end.play(greedyLine(end, random));
    for (int seat = 0; seat < board.players(); ++seat) standings[seat] += end.margin(seat);
  }
  for (double& standing : standings) standing /= playouts;
  return standings;
}

std::vector<double> standingsOf(int seat, double margin) {
  const double opposite = 0 - margin;  // not -margin, which would make a tie -0
  return seat == 0 ? std::vector{margin, opposite} : std::vector{opposite, margin};
}

Grade gradeOf(const Finding& finding, const Judgement& judgement) {
  if (finding.forced) return Grade::Forced;
  const double sure = judgement.loss - judgement.noise;
  // Even without an opinion of the safe lines, it can tell that one which gives a chain away is bad.
  if (!finding.opinion && !finding.loss.exact() && sure <= 0) return Grade::Ungraded;
  if (judgement.loss == 0) return Grade::Best;
  if (sure <= 0) return Grade::Good;
  if (!judgement.changesResult) return sure >= kHeavyLoss ? Grade::Mistake : Grade::Inaccuracy;
  const bool winToLoss = finding.value.low > 0 && finding.playedValue.high < 0;
  return winToLoss || sure >= kHeavyLoss ? Grade::Blunder : Grade::Mistake;
}

/// Of bounds that have not met, only a proved result is worth a sentence. A continuation may be from before the proof.
KnownLine knownLine(const Board& board, Line line, Bounds margin, const std::vector<Line>& continuation) {
  KnownLine known{.line = line, .continuation = continuation};
  if (margin.exact() || margin.low >= 0 || margin.high <= 0) known.proved = margin;
  const std::optional<Endgame> endgame = known.endgame(board);
  const int reached = endgame ? endgame->marginOf(board.turn()) : margin.low;
  if (reached < margin.low || reached > margin.high) known.continuation.clear();
  return known;
}

Judgement judge(const Finding& finding, const Position& game) {
  const Board& board = finding.board;
  Judgement judgement;
  judgement.best = lineName(board.grid(), finding.best);
  if (finding.loss.exact()) {
    judgement.kind = ValueKind::Exact;
    judgement.loss = finding.loss.low;
  } else {
    judgement.loss = finding.lossGuess;
    judgement.noise = noiseIn(board);
    if (finding.loss.low > 0) judgement.noise = std::min(judgement.noise, judgement.loss - finding.loss.low);
  }
  judgement.changesResult = resultOf(finding.value.low) > resultOf(finding.playedValue.high);
  judgement.grade = gradeOf(finding, judgement);
  if (judgement.grade == Grade::Ungraded) {
    judgement.best = lineName(board.grid(), finding.played);
    judgement.loss = 0;
  }
  const double sure = std::max(0.0, judgement.loss - judgement.noise);
  judgement.accuracy = (judgement.changesResult ? 0.5 : 1) / (1 + sure / 4);

  Explainer explainer(board);
  const KnownLine played = knownLine(board, finding.played, finding.playedValue, finding.afterPlayed);
  judgement.reason = explainer.reason(played);
  if (judgement.grade == Grade::Ungraded) judgement.reason.add(Message("dots.reason.no_opinion"));
  if (judgement.grade >= Grade::Inaccuracy) judgement.theme = themeOf(board);
  if (judgement.loss == 0) return judgement;
  const KnownLine best = knownLine(board, finding.best, finding.bestValue, finding.afterBest);
  judgement.better = explainer.reason(best);
  if (judgement.grade >= Grade::Inaccuracy)
    tellDifference(board, played, best, game.shown(judgement.best), judgement.reason);
  return judgement;
}

/// The effort for all moves together: what the easy ones do not use goes to the hard ones.
Effort pooled(const Effort& effort, size_t moves, double share) {
  Effort pool = effort;
  const double parts = share * static_cast<double>(std::max<size_t>(moves, 1));
  if (effort.work) {
    pool.work = static_cast<uint64_t>(std::min(parts * static_cast<double>(*effort.work), 1e18));
  } else {
    pool.seconds = effort.seconds ? parts * *effort.seconds
                                  : std::min(parts * kUsualSecondsForAMove, share * kUsualSecondsForAGame);
  }
  return pool;
}

class Reviewer {
 public:
  Reviewer(const DotsPosition& game, const Effort& effort, const Coach::Judged& judged)
      : game_(game), start_(game.record().start), effort_(effort), judged_(judged) {
    const Record& record = game.record();
    Board board = record.start;
    findings_.reserve(record.moves.size());
    for (const Line line : record.moves) {
      findings_.push_back({board, line});
      board.play(line);
    }
    review_.moves.resize(findings_.size());
  }

  Review run() {
    estimateTheOpening();
    proveFromTheEnd();
    estimateTheRest();
    return std::move(review_);
  }

 private:
  /// The first moves are judged at once, where no proof could reach them.
  void estimateTheOpening() {
    constexpr double kHopeless = 1000;
    const Effort pool = pooled(effort_, findings_.size(), kShareForProofs);
    const double reach = kHopeless * Budget(pool).workLeft();
    const bool inBook = Book::builtIn().find(Board(start_.grid(), 2)).has_value();
    const auto outOfReach = [&](const Finding& finding) {
      return start_.players() == 2 && !inBook && finding.board.lineKinds().quiet() &&
             likelyWork(graphOf(finding.board)) > reach;
    };
    opening_ = std::ranges::find_if_not(findings_, outOfReach) - findings_.begin();
    const Effort each = effortForEstimates(kShareForTheOpening, opening_);
    for (size_t index = 0; index < opening_; ++index) {
      deduce(findings_[index], nullptr);
      estimate(findings_[index], ask(findings_[index].board, findings_[index].played, each));
      finish(index);
    }
  }

  Effort effortForEstimates(double share, size_t moves) const {
    return pooled(effort_, findings_.size(), share / static_cast<double>(std::max<size_t>(moves, 1)));
  }

  Advice ask(const Board& board, std::optional<Line> played, Effort effort) {
    effort.moves = board.players() == 2 ? 1 : Effort::kAllMoves;
    effort.explain = board.players() == 2;
    effort.interim = nullptr;
    if (played) effort.asked = {lineName(board.grid(), *played)};
    if (!engine_) engine_ = makeBestBot();
    Advice advice = engine_->advise(DotsPosition({board, {}}), effort);
    if (played && advice.asked.empty())
      advice.asked = {*std::ranges::find(advice.moves, effort.asked[0], &RatedMove::move)};
    review_.examined += advice.examined;
    return advice;
  }

  /// What is proved of a late position is most of the proof for the one before it.
  void proveFromTheEnd() {
    const Effort pool = pooled(effort_, findings_.size(), kShareForProofs);
    Budget budget(pool);
    engine_.reset();  // its tables make way for the solver's
    const auto solver = makeSolver(effort_.memoryMiB.value_or(usualEngineMemoryMiB()) << 20);
    solver->setThreads(effort_.sharingThreads());
    // After a failure, earlier positions are harder still. They get just enough for the book and for lopsided ones.
    double share = 0.9;
    for (size_t index = findings_.size(); index-- > opening_;) {
      Finding& finding = findings_[index];
      deduce(finding, index + 1 < findings_.size() ? &findings_[index + 1] : nullptr);
      if (!finding.proved() && finding.board.players() == 2 && isQuickToTry(graphAfterCaptures(finding.board))) {
        const auto proveIt = [&](const Limit& limit) { return prove(finding, *solver, limit); };
        if (!budget.spendOn(*solver, share, proveIt)) share = 0.05;
      }
      if (!finding.proved()) continue;
      finding.playedGuess = finding.playedValue.low;
      finding.lossGuess = finding.loss.low;
      if (!finding.forced) {
        Continuations continuations(*solver, &Book::builtIn(), nullptr,
                                    {{std::nullopt, effort_.stop}, kWorkForContinuations});
        finding.afterPlayed = continuations.within(finding.board, finding.played, finding.playedValue);
        if (finding.loss.low > 0)
          finding.afterBest = continuations.within(finding.board, finding.best, finding.bestValue);
      }
      finish(index);
    }
    review_.examined += budget.spent();
  }

  void estimateTheRest() {
    const Effort each =
        effortForEstimates(1 - kShareForProofs - (opening_ > 0 ? kShareForTheOpening : 0), findings_.size() - done_);
    for (size_t index = findings_.size(); index-- > opening_;) {
      Finding& finding = findings_[index];
      if (finding.proved()) continue;
      if (finding.forced && index + 1 < findings_.size()) {
        finding.playedGuess = findings_[index + 1].playedGuess + findings_[index + 1].lossGuess;
      } else {
        estimate(finding, ask(finding.board, finding.played, each));
      }
      finish(index);
    }
    if (start_.players() > 2 || start_.over()) {
      review_.standings = playedOutStandings(start_, effort_);
    } else {
      const double value = findings_.empty() ? ask(start_, std::nullopt, each).moves.front().value
                                             : findings_[0].playedGuess + findings_[0].lossGuess;
      review_.standings = standingsOf(start_.turn(), value);
    }
  }

  void finish(size_t index) {
    const Finding& finding = findings_[index];
    Judgement& judgement = review_.moves[index] = judge(finding, game_);
    Board after = finding.board;
    after.play(finding.played);
    judgement.standings = after.players() > 2 ? playedOutStandings(after, effort_)
                                              : standingsOf(finding.board.turn(), finding.playedGuess);
    ++done_;
    if (judged_) judged_(static_cast<int>(index), judgement);
  }

  const DotsPosition& game_;
  Board start_;
  const Effort& effort_;
  const Coach::Judged& judged_;
  std::unique_ptr<Bot> engine_;
  std::vector<Finding> findings_;
  size_t opening_ = 0;  ///< how many moves were judged before the proofs
  Review review_;
  size_t done_ = 0;
};

}  // namespace

Review reviewGame(const DotsPosition& game, const Effort& effort, const Coach::Judged& judged) {
  return Reviewer(game, effort, judged).run();
}

}  // namespace kibitzer::dots
