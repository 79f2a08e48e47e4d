#include "dots/train/book_maker.h"

#include <set>
#include <stdexcept>

#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {
namespace {

class BookMaker {
 public:
  explicit BookMaker(Solver& solver) : solver_(solver) {}

  /// Returns the value of the empty board.
  int add(const BookPlan& plan) {
    const Board empty(plan.grid, 2);
    std::map<Book::Code, Board> level{{*Book::codeOf(empty), empty}};
    for (int lines = 0; lines <= plan.exactLines; ++lines) level = addExact(level);
    const int value = entries_.at(*Book::codeOf(empty)).low;
    addStrategy(empty, 0, value, plan.links);
    addStrategy(empty, 1, -value, plan.links);
    return value;
  }
  const std::map<Book::Code, Bounds>& entries() const { return entries_; }

 private:
  void record(Board board, Bounds bounds) {
    takeAll(board);
    Bounds& entry = entries_.try_emplace(*Book::codeOf(board), bounds).first->second;
    entry = entry & bounds;
  }

  /// Returns the positions with one more line.
  std::map<Book::Code, Board> addExact(const std::map<Book::Code, Board>& level) {
    std::map<Book::Code, Board> next;
    for (const auto& [code, board] : level) {
      for (const Line line : board.openLines()) {
        Board after = board;
        after.play(line);
        next.try_emplace(*Book::codeOf(after), after);
      }
      record(board, solver_.value(graphAfterCaptures<Graph>(board), {}));
    }
    return next;
  }

  /// Records how `player` ends with a margin of at least `target`. Only the bound that this needs is recorded, so that
  /// the book can make good every bound that it gives.
  void addStrategy(Board board, int player, int target, int links) {
    while (const auto capture = freeCapture(board)) board.play(*capture);
    const int needed = target - board.margin(player);
    if (!visited_.emplace(*Book::codeOf(board), board.turn() == player, needed).second) return;
    if (graphAfterCaptures<Graph>(board).links <= links) return;

    for (const Line line : board.turn() == player ? std::vector{recordLine(board, target)} : sensibleLines(board)) {
      Board after = board;
      after.play(line);
      addStrategy(after, player, target, links);
    }
  }

  /// Finds a line that reaches the target, and records the bound on its rest that shows it.
  Line recordLine(Board board, int target) {
    Analysis analysis(board, Analysis::Scope::SensibleLines, solver_, nullptr);
    if (analysis.anyReaches(target, {}) != true) throw std::logic_error("a proved value has no line that reaches it");
    const Analysis::Option& option = analysis.bestProved();
    const auto& [graph, value] = analysis.restOf(option);
    Bounds needed = analysis.restValuesAgainstTaker(option, target);
    if (option.keepsTurn) {
      // The mover is the taker, and needs a value outside those: the side on which the proof found it.
      needed =
          value.low > needed.high ? Bounds{needed.high + 2, graph.boxes()} : Bounds{-graph.boxes(), needed.low - 2};
      needed = {std::min(needed.low, value.low), std::max(needed.high, value.high)};
    }
    board.play(option.line);
    record(board, needed);
    return option.line;
  }

  Solver& solver_;
  std::map<Book::Code, Bounds> entries_;
  std::set<std::tuple<Book::Code, bool, int>> visited_;
};

}  // namespace

std::span<const BookPlan> usualBookPlans() {
  static constexpr std::array<BookPlan, 4> kPlans{{{{2, 6}, 0, 26}, {{3, 4}, 0, 26}, {{3, 5}, 0, 28}, {{4, 4}, 0, 28}}};
  return kPlans;
}

int addToBook(const BookPlan& plan, Solver& solver, std::map<Book::Code, Bounds>& entries) {
  solver.clear();
  BookMaker maker(solver);
  const int value = maker.add(plan);
  const Book::Code size = *Book::codeOf(Board(plan.grid, 2)) >> Book::kLineBits;
  std::erase_if(entries, [&](const auto& entry) { return entry.first >> Book::kLineBits == size; });
  entries.insert(maker.entries().begin(), maker.entries().end());
  return value;
}

}  // namespace kibitzer::dots
