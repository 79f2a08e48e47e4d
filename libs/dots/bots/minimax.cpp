#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <vector>

#include "dots/bots/simple.h"
#include "dots/bots/tree_recorder.h"
#include "dots/display/wording.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/view/advice.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

constexpr int kInfinity = kMaxBoxes + 1;
constexpr uint64_t kMostPositions = 1'000'000'000;
constexpr uint64_t kPositionsBetweenClockChecks = 256;

struct Candidate {
  Line line;
  int value = 0;   ///< only an upper bound for those past the wanted number of moves
  int toBeat = 0;  ///< alpha when it was searched
  uint64_t examined = 0;
};

std::string withSign(int value) { return fmt::format("{:+}", value); }

/// One search. Every value is the margin of the player who moves at the root.
class Minimax {
 public:
  Minimax(const Board& board, const Effort& effort, MinimaxOptions options)
      : board_(board),
        effort_(effort),
        options_(options),
        deadline_(options.depth ? Deadline(std::nullopt, effort.stop) : effort.deadline()),
        player_(board.turn()),
        tree_(board.grid(), effort.mostTreeNodes) {}

  Advice run() {
    LineList lines = board_.openLines();
    Random random = randomFor(board_, effort_);
    random.shuffle(lines);
    // Among lines of equal value the earliest is played, so those that give nothing away go first.
    std::ranges::stable_sort(lines, {}, [&](Line line) {
      return board_.boxesClosedBy(line) > 0 ? -1 : std::min(1, board_.boxesBesideWith(line, 2));
    });
    for (const Line line : lines) ranking_.push_back({line});
    const int deepest = std::min(options_.depth.value_or(board_.linesLeft()), board_.linesLeft());
    while (depth_ < deepest && searchTo(options_.depth ? deepest : depth_ + 1)) {
      if (effort_.interim && depth_ < board_.linesLeft()) effort_.interim(advice());
      if (effort_.trace) tracePass();
    }
    if (depth_ == 0) searchTo(1);  // a fixed depth was stopped
    if (effort_.trace) traceChoice();
    return advice();
  }

 private:
  /// Ranks the lines by looking so many ahead; false, with the ranking unchanged, if the effort ran out.
  bool searchTo(int depth) {
    mayStop_ = depth > 1;  // the first pass always finishes, so that every line has a value
    stopped_ = stopped_ && mayStop_;
    tree_.begin();
    std::vector<Candidate> ranking = ranking_;
    std::multiset<int> wanted;
    for (Candidate& candidate : ranking) {
      const int alpha = !options_.prune || std::ssize(wanted) < effort_.moves ? -kInfinity : *wanted.begin();
      const uint64_t before = examined_;
      const int value = valueAfter(candidate.line, depth - 1, alpha, kInfinity);
      candidate = {candidate.line, value, alpha, examined_ - before};
      if (stopped_) return false;
      wanted.insert(candidate.value);
      if (std::ssize(wanted) > effort_.moves) wanted.erase(wanted.begin());
    }
    std::ranges::stable_sort(ranking, std::greater(), &Candidate::value);
    ranking_ = std::move(ranking);
    depth_ = depth;
    tree_.end(ranking_.front().value);
    return true;
  }

  int valueAfter(Line line, int depth, int alpha, int beta) {
    board_.play(line);
    tree_.enter(line, board_.turn() == player_);
    const int value = alphaBeta(depth, alpha, beta);
    tree_.leave(value, depth == 0 || board_.over() ? -kInfinity : alpha,
                depth == 0 || board_.over() ? kInfinity : beta);
    board_.undo(line);
    return value;
  }

  int alphaBeta(int depth, int alpha, int beta) {
    count();
    if (depth == 0 || board_.over()) return board_.margin(player_);
    const bool maximising = board_.turn() == player_;
    int best = maximising ? -kInfinity : kInfinity;
    for (const Line line : board_.openLines()) {
      const int value = options_.prune ? valueAfter(line, depth - 1, alpha, beta)
                                       : valueAfter(line, depth - 1, -kInfinity, kInfinity);
      if (maximising) {
        best = std::max(best, value);
        alpha = std::max(alpha, value);
      } else {
        best = std::min(best, value);
        beta = std::min(beta, value);
      }
      if (stopped_) break;
      if (options_.prune && alpha >= beta) {
        tree_.cutOffAfter(line, board_);
        break;
      }
    }
    return best;
  }

  void count() {
    ++examined_;
    if (options_.depth && examined_ > kMostPositions)
      throw InputError(
          Message("dots_bot.too_deep", {{"depth", *options_.depth}, {"most", text::grouped(kMostPositions)}}));
    const bool worked = !options_.depth && effort_.work && examined_ >= *effort_.work;
    stopped_ =
        mayStop_ && (stopped_ || worked || (examined_ % kPositionsBetweenClockChecks == 0 && deadline_.passed()));
  }

  ValueKind kind() const {
    if (depth_ < board_.linesLeft()) return ValueKind::Estimate;
    return board_.players() == 2 || board_.linesLeft() == 1 ? ValueKind::Exact : ValueKind::AtLeast;
  }

  Message valueInWords(int value) const {
    if (kind() != ValueKind::Estimate) return provedMarginInWords(kind(), value);
    return Message("trace.minimax.looking", {{"count", depth_}, {"value", withSign(value)}});
  }

  Advice advice() const {
    Advice advice;
    advice.examined = examined_;
    advice.tree = tree_.deepest();
    for (const Candidate& candidate : ranking_) {
      if (std::ssize(advice.moves) == effort_.moves) break;
      RatedMove& rated = advice.moves.emplace_back(rateAtOnce(board_, candidate.line, effort_));
      rated.value = candidate.value;
      rated.kind = kind();
      if (effort_.explain) rated.reason += ' ' + valueInWords(candidate.value).text(kEnglish);
    }
    return advice;
  }

  void tracePass() const {
    effort_.trace({Message("trace.depth", {{"depth", depth_}}), lineName(board_.grid(), ranking_.front().line),
                   Message("trace.minimax.leads",
                           {{"value", withSign(ranking_.front().value)}, {"positions", text::grouped(examined_)}})});
  }

  /// The candidates of the last finished pass.
  void traceChoice() const {
    for (const auto& [line, value, toBeat, examined] : ranking_) {
      const std::string_view fate = value <= toBeat                 ? "trace.minimax.refuted"
                                    : line == ranking_.front().line ? "trace.minimax.kept"
                                                                    : "trace.minimax.overtaken";
      effort_.trace(
          {Message("trace.candidate"), lineName(board_.grid(), line),
           Message(fate,
                   {{"value", withSign(value)}, {"alpha", withSign(toBeat)}, {"positions", text::grouped(examined)}})});
    }
    effort_.trace({Message("trace.choice"), lineName(board_.grid(), ranking_.front().line),
                   valueInWords(ranking_.front().value)});
  }

  Board board_;
  const Effort& effort_;
  MinimaxOptions options_;
  Deadline deadline_;
  int player_;
  TreeRecorder tree_;
  std::vector<Candidate> ranking_;
  int depth_ = 0;  ///< in lines, of the last finished pass
  uint64_t examined_ = 0;
  bool mayStop_ = false;
  bool stopped_ = false;
};

}  // namespace

Advice adviseByMinimax(const Position& position, const Effort& effort, MinimaxOptions options) {
  return Minimax(boardOf(position), effort, options).run();
}

}  // namespace kibitzer::dots
