#include "dots/train/book_maker.h"

#include <set>
#include <stdexcept>

#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/network/tree.h"
#include "dots/solver/analysis.h"

namespace kibitzer::dots {
namespace {

/// One of each set of mirror images, those with fewest lines first.
std::vector<Board> positionsUpTo(int lines, Grid grid) {
  std::vector<Board> boards{Board(grid, 2)};
  std::set<Book::Code> seen;
  for (size_t next = 0; next < boards.size() && boards[next].linesLeft() > grid.lines() - lines; ++next) {
    for (const Line line : boards[next].openLines()) {
      Board after = boards[next];
      after.play(line);
      if (seen.insert(*Book::codeOf(after)).second) boards.push_back(after);
    }
  }
  return boards;
}

/// The deepest positions are searched, and each of the others is worth its best line.
void addEstimates(const BookPlan& plan, Solver& solver, std::map<Book::Code, Book::Estimate>& estimates) {
  constexpr size_t kBytes = size_t{256} << 20;
  Nimstring nimstring(kBytes);
  std::vector<Board> boards = positionsUpTo(plan.estimatedLines, plan.grid);
  std::ranges::reverse(boards);
  for (const Board& board : boards) {
    Book::Estimate best{0, -1};
    for (const Line line : board.openLines()) {
      Board after = board;
      after.play(line);
      const auto found = estimates.find(*Book::codeOf(after));
      if (found != estimates.end() && 1 - found->second.chance > best.chance) {
        best = {-found->second.margin, 1 - found->second.chance};
      }
    }
    if (best.chance < 0) {
      Tree tree(*builtInNetwork(), nimstring, solver, kBytes, plan.grid.boxes());
      const Tree::NodeId root = tree.add({graphOf(board), {}, 0});
      for (int visit = 0; visit < Book::Estimate::kVisits && tree.visit(root);) ++visit;
      best = {tree.outlook(root).margin, tree.outlook(root).chance};
    }
    estimates.emplace(*Book::codeOf(board), best);
  }
}

class BookMaker {
 public:
  explicit BookMaker(Solver& solver) : solver_(solver) {}

  void add(const BookPlan& plan) {
    const Board empty(plan.grid, 2);
    for (const Board& board : positionsUpTo(plan.exactLines, plan.grid)) {
      record(board, solver_.value(graphAfterCaptures(board), {}));
    }
    const int value = entries_.at(*Book::codeOf(empty)).low;
    addStrategy(empty, 0, value, plan.links);
    addStrategy(empty, 1, -value, plan.links);
  }
  const std::map<Book::Code, Bounds>& entries() const { return entries_; }

 private:
  void record(Board board, Bounds bounds) {
    takeAll(board);
    Bounds& entry = entries_.try_emplace(*Book::codeOf(board), bounds).first->second;
    entry = entry & bounds;
  }

  /// Records how `player` ends with a margin of at least `target`. Only the bound that this needs is recorded, so that
  /// the book can make good every bound that it gives.
  void addStrategy(Board board, int player, int target, int links) {
    while (const auto capture = freeCapture(board)) board.play(*capture);
    const int needed = target - board.margin(player);
    if (!visited_.emplace(*Book::codeOf(board), board.turn() == player, needed).second) return;
    if (graphAfterCaptures(board).links() <= links) return;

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

std::span<const BookPlan> bookPlans() {
  static constexpr std::array<BookPlan, 6> kPlans{{{.grid = {2, 6}, .links = 26},
                                                   {.grid = {3, 4}, .links = 26},
                                                   {.grid = {3, 5}, .links = 28},
                                                   {.grid = {4, 4}, .links = 28},
                                                   {.grid = {5, 5}, .estimatedLines = 2},
                                                   {.grid = {4, 5}, .links = 37, .builtIn = false}}};
  return kPlans;
}

void addToBook(const BookPlan& plan, Solver& solver, Book::Contents& contents) {
  solver.clear();
  const auto isOfThisBoard = [size = Book::codeOf(Board(plan.grid, 2))->size](const auto& entry) {
    return entry.first.size == size;
  };
  std::erase_if(contents.proofs, isOfThisBoard);
  std::erase_if(contents.estimates, isOfThisBoard);
  if (plan.estimatedLines > 0) return addEstimates(plan, solver, contents.estimates);
  BookMaker maker(solver);
  maker.add(plan);
  contents.proofs.insert(maker.entries().begin(), maker.entries().end());
}

}  // namespace kibitzer::dots
