#include "core/cpu.h"
#include "dots/solver/alpha_beta/search_steps.h"

namespace kibitzer::dots {
namespace {

constexpr uint64_t kPositionsBetweenPolls = 2048;
/// A large graph takes some microseconds.
constexpr uint64_t kLargePositionsBetweenPolls = 16;

}  // namespace

Search::Search(SharedState& shared) : shared_(shared) { shared.counterMoves.push_back(&counterMoves_); }

std::optional<Bounds> Search::test(const Graph& graph, int target, const Deadline& deadline, uint64_t work) {
  if (graph.junctions() == 0) return graph.boundsWithoutSearch();
  deadline_ = &deadline;
  workLimit_ = examined_ + work;
  poll();
  target = roundUpToParity(target, graph.boxes());
  const Bounds bounds = prove(graph, {target, oddsOfAtLeast(graph, {target, target})[0] > 0, CounterMoves::kNoMove, 0});
  return stopped_ ? std::nullopt : std::optional(bounds);
}

Bounds Search::prove(const Graph& graph, Question question) {
  if (!SmallGraph::fits(graph)) {
    nextPoll_ = std::min(nextPoll_, examined_ + kLargePositionsBetweenPolls);
    return proveLarge(graph, question);
  }
  SmallNode node;
  node.graph = SmallGraph::of(graph);
  node.hasKey = false;
  withBestCpu([&] { node.labels = SmallLabels(node.graph); });
  question.depth = 0;
  return prove(node, question);
}

void Search::poll() {
  nextPoll_ = std::min(examined_ + kPositionsBetweenPolls, workLimit_);
  stopped_ = examined_ >= workLimit_ || shared_.halt.load(std::memory_order_relaxed) || deadline_->passed();
}

}  // namespace kibitzer::dots
