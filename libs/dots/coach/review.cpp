#include "dots/coach/review.h"

#include <algorithm>
#include <cmath>

#include "dots/bots/best.h"
#include "dots/coach/reasons.h"
#include "dots/engine/budget.h"
#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/solver/analysis.h"
#include "dots/view/advice.h"

namespace kibitzer::dots {
namespace {

constexpr double kUsualSecondsForAGame = 30;
constexpr double kUsualSecondsForAMove = 5;
constexpr double kShareForProofs = 0.8;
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
  const double played = std::ranges::find(advice.moves, name, &RatedMove::move)->value;
  const RatedMove& first = advice.moves.front();
  finding.opinion = advice.opinion;
  finding.playedGuess = std::clamp<double>(played, finding.playedValue.low, finding.playedValue.high);
  finding.lossGuess =
      std::clamp<double>(std::round(10 * (first.value - played)) / 10, finding.loss.low, finding.loss.high);
  if (finding.best != finding.played || finding.lossGuess == 0) return;
  const bool missedBoxes = finding.loss.low > 0 && board.lineKinds().closing.size() > 0;
  finding.best = missedBoxes && first.move == name ? sensibleLines(board).front() : readLine(board, first.move);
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

Judgement judge(const Finding& finding, Language language) {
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

  // Of bounds that have not met, only a proved result is worth a sentence.
  const auto told = [](Bounds margin) {
    return margin.exact() || margin.low >= 0 || margin.high <= 0 ? std::optional(margin) : std::nullopt;
  };
  Explainer explainer(board, language);
  judgement.reason = explainer.reason(finding.played, told(finding.playedValue));
  if (judgement.grade == Grade::Ungraded) judgement.reason.add(Message("dots.reason.no_opinion"), language);
  if (judgement.loss > 0) judgement.better = explainer.reason(finding.best, told(finding.bestValue));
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
  Reviewer(const Record& record, const Effort& effort, Language language, const Coach::Progress& progress)
      : start_(record.start), effort_(effort), language_(language), progress_(progress) {
    Board board = record.start;
    findings_.reserve(record.moves.size());
    for (const Line line : record.moves) {
      findings_.push_back({board, line});
      board.play(line);
    }
    review_.moves.resize(findings_.size());
  }

  Review run() {
    proveFromTheEnd();
    estimateTheRest();
    return std::move(review_);
  }

 private:
  /// What is proved of a late position is most of the proof for the one before it.
  void proveFromTheEnd() {
    const Effort pool = pooled(effort_, findings_.size(), kShareForProofs);
    Budget budget(pool);
    const auto solver = makeSolver(effort_.memoryMiB.value_or(usualEngineMemoryMiB()) << 20);
    solver->setThreads(effort_.sharingThreads());
    // After a failure, earlier positions are harder still. They get just enough for the book and for lopsided ones.
    double share = 0.9;
    for (size_t index = findings_.size(); index-- > 0;) {
      Finding& finding = findings_[index];
      deduce(finding, index + 1 < findings_.size() ? &findings_[index + 1] : nullptr);
      if (!finding.proved() && finding.board.players() == 2 && isQuickToTry(graphAfterCaptures(finding.board))) {
        const auto proveIt = [&](const Limit& limit) { return prove(finding, *solver, limit); };
        if (!budget.spendOn(*solver, share, proveIt)) share = 0.05;
      }
      if (!finding.proved()) continue;
      finding.playedGuess = finding.playedValue.low;
      finding.lossGuess = finding.loss.low;
      finish(index);
    }
    review_.examined = budget.spent();
  }

  void estimateTheRest() {
    const auto left = std::max<ptrdiff_t>(std::ssize(findings_) - done_, 1);
    Effort each = pooled(effort_, findings_.size(), (1 - kShareForProofs) / static_cast<double>(left));
    each.moves = Effort::kAllMoves;
    each.explain = false;
    each.interim = nullptr;
    const std::unique_ptr<Bot> engine = makeBestBot();
    const auto ask = [&](const Board& board) {
      Advice advice = engine->advise(DotsPosition({board, {}}), each);
      review_.examined += advice.examined;
      return advice;
    };
    for (size_t index = findings_.size(); index-- > 0;) {
      Finding& finding = findings_[index];
      if (finding.proved()) continue;
      if (finding.forced && index + 1 < findings_.size()) {
        finding.playedGuess = findings_[index + 1].playedGuess + findings_[index + 1].lossGuess;
      } else {
        estimate(finding, ask(finding.board));
      }
      finish(index);
    }
    if (start_.players() > 2 || start_.over()) {
      review_.standings = playedOutStandings(start_, effort_);
    } else {
      const double value =
          findings_.empty() ? ask(start_).moves.front().value : findings_[0].playedGuess + findings_[0].lossGuess;
      review_.standings = standingsOf(start_.turn(), value);
    }
  }

  void finish(size_t index) {
    const Finding& finding = findings_[index];
    Judgement& judgement = review_.moves[index] = judge(finding, language_);
    Board after = finding.board;
    after.play(finding.played);
    judgement.standings = after.players() > 2 ? playedOutStandings(after, effort_)
                                              : standingsOf(finding.board.turn(), finding.playedGuess);
    ++done_;
    if (progress_) progress_(done_, static_cast<int>(findings_.size()));
  }

  Board start_;
  const Effort& effort_;
  Language language_;
  const Coach::Progress& progress_;
  std::vector<Finding> findings_;
  Review review_;
  int done_ = 0;
};

}  // namespace

Review reviewGame(const Record& record, const Effort& effort, Language language, const Coach::Progress& progress) {
  return Reviewer(record, effort, language, progress).run();
}

}  // namespace kibitzer::dots
