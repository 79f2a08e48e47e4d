#include "dots/engine/network_estimates.h"

#include <cmath>

#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/network/tree.h"
#include "dots/notation/notation.h"
#include "dots/solver/book.h"

namespace kibitzer::dots {
namespace {

/// How far the utility of a line may be out after one visit.
constexpr float kDoubt = 0.4F;
/// Lines this close are chosen between at random, so that games differ.
constexpr float kVariety = 0.004F;

/// A line, and what the search makes of it for the mover.
struct RatedLine {
  Line line;
  bool sensible;
  Graph rest;
  Capturable capturable;
  int lead;
  bool keepsTurn;
  std::optional<Book::Estimate> fromBook;  ///< for the opponent
  Outlook outlook = {};
  float merit = 0;

  Situation situation() const { return {rest, capturable, lead}; }
};

std::vector<RatedLine> linesToRate(const Board& board, bool allLines) {
  std::vector<Line> lines = sensibleLines(board);
  const size_t sensible = lines.size();
  for (const Line line : allLines ? board.openLines() : LineList()) {
    if (std::ranges::count(lines, line) == 0) lines.push_back(line);
  }
  std::vector<RatedLine> candidates;
  for (const Line line : lines) {
    const AfterLine after(board, line);
    const bool keepsTurn = after.closed > 0;
    candidates.push_back({line, candidates.size() < sensible, graphOf(after.rest), after.capturable,
                          keepsTurn ? after.marginSoFar : -after.marginSoFar, keepsTurn,
                          Book::builtIn().findEstimate(after.rest)});
  }
  return candidates;
}

/// The search's chance is that of a game between players like itself, who often miss a win. With best play the side
/// that it prefers wins more often than that, and so does the mover, who has many lines to choose from. The constants
/// are fitted to solved positions, and so they fade out in graphs that are too large to have been solved.
void calibrate(LineEstimate& estimate, const Graph& graph) {
  constexpr float kSharpening = 2.5F;
  constexpr float kForTheMover = 0.5F;
  const float weight = std::clamp(static_cast<float>(50 - graph.links()) / 10, 0.0F, 1.0F);
  const float chance = std::clamp(estimate.chance, 1e-4F, 1 - 1e-4F);
  const float choice = std::min(1.0F, static_cast<float>(graph.links()) / 30);
  const float odds = std::log(chance / (1 - chance)) * (1 + weight * kSharpening) + weight * choice * kForTheMover;
  // An estimate is never certain.
  estimate.chance = std::clamp(logistic(odds), 0.01F, 0.99F);
  // A close game that changes hands changes its margin by two, and both figures should name the same winner.
  estimate.margin += 2 * (estimate.chance - chance);
  const float edge = 2 * estimate.chance - 1;
  if (estimate.margin * edge < 0 && std::abs(estimate.margin) < 1) estimate.margin = edge;
}

/// Whether it sees who is ahead, or else that some safe lines are clearly better than most.
bool hasOpinion(const Board& board, std::span<const LineEstimate> bestFirst) {
  constexpr float kLeastEdge = 0.1F;
  const LineKinds kinds = board.lineKinds();
  if (!kinds.quiet()) return true;
  std::vector<float> chances;
  for (const LineEstimate& estimate : bestFirst) {
    if (kinds.safe.contains(estimate.line)) chances.push_back(estimate.chance);
  }
  const float best = bestFirst.front().chance;
  return std::abs(best - 0.5F) >= kLeastEdge || (!chances.empty() && best - chances[chances.size() / 2] >= kLeastEdge);
}

}  // namespace

Estimates estimateByNetwork(const Board& board, const Effort& effort, const SearchTools& tools, Random& random,
                            double part, Budget& budget) {
  const Limit limit = budget.share(part);
  const bool allLines = wantsAllLines(effort);
  std::vector<RatedLine> candidates = linesToRate(board, allLines);
  Board afterCaptures = board;
  const Capturable capturable = takeAll(afterCaptures);
  const Graph graph = graphOf(afterCaptures);
  Tree tree(tools.network, tools.nimstring, tools.solver, tools.treeBytes, graph.boxes(), limit.deadline);
  const Tree::NodeId root = tree.add({graph, capturable, board.margin(board.turn())});
  const bool inBook =
      std::ranges::all_of(candidates, [](const RatedLine& of) { return of.fromBook || of.capturable.boxes > 0; }) &&
      board.lineKinds().quiet();
  // A root that the solver has valued has no lines in the tree.
  const bool solved = tree.outlook(root).decided;
  // A short search follows its priors, and would play the same game every time.
  for (Tree::Edge& edge : tree.edgesOf(root)) edge.prior *= static_cast<float>(0.4 + 1.2 * random.unit());
  tree.visit(root);
  for (const RatedLine& candidate : candidates) {
    if ((solved && candidate.sensible) || (allLines && !limit.reached(2 * tree.examined())))
      tree.add(candidate.situation());
  }
  // Left to itself, the search would hardly look at a line that it dislikes.
  constexpr size_t kVisitsToOneOfAnAskedLine = 3;
  std::vector<Tree::NodeId> asked;
  for (const Line line : readLines(board, effort.asked))
    asked.push_back(tree.add(std::ranges::find(candidates, line, &RatedLine::line)->situation()));
  for (size_t visits = 0; !inBook && !limit.reached(tree.examined()) && tree.visit(root); ++visits) {
    if (!asked.empty() && visits % kVisitsToOneOfAnAskedLine == 0)
      tree.visit(asked[visits / kVisitsToOneOfAnAskedLine % asked.size()]);
  }
  if (std::ranges::none_of(candidates, [&](const RatedLine& of) { return of.sensible && tree.find(of.situation()); })) {
    tree.add(candidates.front().situation());
  }
  budget.spend(tree.examined());

  std::erase_if(candidates, [&](RatedLine& candidate) {
    const auto node = tree.find(candidate.situation());
    const auto book = inBook ? candidate.fromBook : std::nullopt;
    if (!node && !book) return true;
    const Outlook next = book ? Outlook{book->chance, book->margin, Book::Estimate::kVisits} : tree.outlook(*node);
    const Outlook seen = candidate.outlook = candidate.keepsTurn ? next : next.forOpponent();
    const float doubt = seen.decided ? 0 : kDoubt / std::sqrt(static_cast<float>(seen.visits));
    candidate.merit =
        tree.utility(seen) - doubt + (candidate.sensible ? kVariety * static_cast<float>(random.unit()) : 0);
    return false;
  });
  std::ranges::stable_sort(candidates, std::greater(), &RatedLine::merit);
  const auto best = std::ranges::find_if(candidates, &RatedLine::sensible);
  std::rotate(candidates.begin(), best, best + 1);

  Estimates estimates;
  for (const RatedLine& candidate : candidates) {
    LineEstimate& estimate =
        estimates.lines.emplace_back(LineEstimate{candidate.line, candidate.outlook.margin, candidate.outlook.chance});
    if (!candidate.outlook.decided) calibrate(estimate, graph);
  }
  estimates.opinion = candidates.front().outlook.decided || hasOpinion(board, estimates.lines);
  return estimates;
}

}  // namespace kibitzer::dots
