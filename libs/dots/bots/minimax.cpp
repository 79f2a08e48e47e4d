#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <vector>

#include "dots/bots/simple.h"
#include "dots/display/wording.h"
#include "dots/notation/notation.h"
#include "dots/position.h"
#include "dots/view/advice.h"
#include "text/words.h"

namespace kibitzer::dots {
namespace {

constexpr int kInfinity = kMaxBoxes + 1;
constexpr uint64_t kPositionsBetweenClockChecks = 256;

struct Candidate {
  Line line;
  int value = 0;   ///< only an upper bound for those past the wanted number of moves
  int toBeat = 0;  ///< alpha when it was searched
  uint64_t examined = 0;
};

/// One search. Every value is the margin of the player who moves at the root.
class Minimax {
 public:
  Minimax(const Board& board, const Effort& effort)
      : board_(board), effort_(effort), deadline_(effort.deadline()), player_(board.turn()) {}

  Advice run() {
    LineList lines = board_.openLines();
    Random random = randomFor(board_, effort_);
    random.shuffle(lines);
    // Among lines of equal value the earliest is played, so those that give nothing away go first.
    std::ranges::stable_sort(lines, {}, [&](Line line) {
      return board_.boxesClosedBy(line) > 0 ? -1 : std::min(1, board_.boxesBesideWith(line, 2));
    });
    for (const Line line : lines) ranking_.push_back({line});
    while (depth_ < board_.linesLeft() && deepen()) {
      if (effort_.interim && depth_ < board_.linesLeft()) effort_.interim(advice());
      if (effort_.trace) tracePass();
    }
    if (effort_.trace) traceChoice();
    return advice();
  }

 private:
  /// Ranks the lines by looking one line further; false, with the ranking unchanged, if the effort ran out.
  bool deepen() {
    std::vector<Candidate> ranking = ranking_;
    std::multiset<int> wanted;
    for (Candidate& candidate : ranking) {
      const int alpha = std::ssize(wanted) < effort_.moves ? -kInfinity : *wanted.begin();
      const uint64_t before = examined_;
      const int value = valueAfter(candidate.line, depth_, alpha, kInfinity);
      candidate = {candidate.line, value, alpha, examined_ - before};
      if (stopped_) return false;
      wanted.insert(candidate.value);
      if (std::ssize(wanted) > effort_.moves) wanted.erase(wanted.begin());
    }
    std::ranges::stable_sort(ranking, std::greater(), &Candidate::value);
    ranking_ = std::move(ranking);
    ++depth_;
    return true;
  }

  int valueAfter(Line line, int depth, int alpha, int beta) {
    board_.play(line);
    const int value = alphaBeta(depth, alpha, beta);
    board_.undo(line);
    return value;
  }

  int alphaBeta(int depth, int alpha, int beta) {
    count();
    if (depth == 0 || board_.over()) return board_.margin(player_);
    const bool maximising = board_.turn() == player_;
    int best = maximising ? -kInfinity : kInfinity;
    for (const Line line : board_.openLines()) {
      const int value = valueAfter(line, depth - 1, alpha, beta);
      if (maximising) {
        best = std::max(best, value);
        alpha = std::max(alpha, value);
      } else {
        best = std::min(best, value);
        beta = std::min(beta, value);
      }
      if (alpha >= beta || stopped_) break;
    }
    return best;
  }

  void count() {
    ++examined_;
    if (depth_ == 0) return;  // The first pass always finishes, so that every line has a value.
    stopped_ = stopped_ || (effort_.work && examined_ >= *effort_.work) ||
               (examined_ % kPositionsBetweenClockChecks == 0 && deadline_.passed());
  }

  ValueKind kind() const {
    if (depth_ < board_.linesLeft()) return ValueKind::Estimate;
    return board_.players() == 2 || board_.linesLeft() == 1 ? ValueKind::Exact : ValueKind::AtLeast;
  }

  std::string valueInWords(int value) const {
    if (kind() != ValueKind::Estimate) return provedMarginInWords(kind(), value);
    return fmt::format("Looking {} ahead, the margin is {:+}.", text::counted(depth_, "line", "lines"), value);
  }

  Advice advice() const {
    Advice advice;
    advice.examined = examined_;
    for (const Candidate& candidate : ranking_) {
      if (std::ssize(advice.moves) == effort_.moves) break;
      RatedMove& rated = advice.moves.emplace_back(rateAtOnce(board_, candidate.line, effort_));
      rated.value = candidate.value;
      rated.kind = kind();
      if (effort_.explain) rated.reason += ' ' + valueInWords(candidate.value);
    }
    return advice;
  }

  void tracePass() const {
    effort_.trace({fmt::format("depth {}", depth_), lineName(board_.grid(), ranking_.front().line),
                   fmt::format("Leads at {:+}, with {} positions examined so far.", ranking_.front().value,
                               text::grouped(examined_))});
  }

  /// The candidates of the last finished pass.
  void traceChoice() const {
    for (const auto& [line, value, toBeat, examined] : ranking_) {
      const std::string fate =
          value <= toBeat
              ? fmt::format("Dropped: a reply holds it to at most {:+}, and {:+} was in hand", value, toBeat)
          : line == ranking_.front().line ? fmt::format("Kept: it is worth {:+}", value)
                                          : fmt::format("Kept at {:+}, until a better line came", value);
      effort_.trace({"candidate", lineName(board_.grid(), line),
                     fmt::format("{} ({} examined).", fate, text::grouped(examined))});
    }
    effort_.trace({"choice", lineName(board_.grid(), ranking_.front().line), valueInWords(ranking_.front().value)});
  }

  Board board_;
  const Effort& effort_;
  Deadline deadline_;
  int player_;
  std::vector<Candidate> ranking_;
  int depth_ = 0;  ///< in lines, of the last finished pass
  uint64_t examined_ = 0;
  bool stopped_ = false;
};

}  // namespace

Advice adviseByMinimax(const Position& position, const Effort& effort) {
  return Minimax(boardOf(position), effort).run();
}

}  // namespace kibitzer::dots
