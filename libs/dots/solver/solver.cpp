#include "dots/solver/solver.h"

#include <cmath>
#include <utility>

#include "core/cpu.h"
#include "core/error.h"
#include "core/parallel.h"

namespace kibitzer::dots {
namespace {

/// A proof this short is over before other threads could start.
constexpr uint64_t kSoloPositions = 10'000;
constexpr uint64_t kPositionsBetweenPulses = 4'000'000;
/// A generous estimate.
constexpr double kSecondsToMoveAnEntry = 100e-9;

}  // namespace

Bounds consistent(Bounds bounds) {
  if (bounds.low <= bounds.high && (bounds.high - bounds.low) % 2 == 0) return bounds;
  throw InputError("the values in the checkpoint or the shards contradict each other: solve afresh");
}

int nextTarget(Bounds bounds, float guess) {
  consistent(bounds);
  // Even a lopsided proof is dear, so once the guess is known to be wrong the steps grow with its error.
  const auto low = static_cast<float>(bounds.low);
  const auto high = static_cast<float>(bounds.high);
  if (guess < low) guess = std::min(low + (low - guess) / 2, (low + high) / 2);
  if (guess > high) guess = std::max(high - (guess - high) / 2, (low + high) / 2);
  const int steps = static_cast<int>(std::ceil((guess - low) / 2));
  return std::clamp(bounds.low + 2 * steps, bounds.low + 2, bounds.high);
}

Solver::Solver(size_t tableBytes, std::shared_ptr<const Model> model)
    : model_(std::move(model)), table_(tableBytes), shared_{table_, *model_}, nextPulse_(kPositionsBetweenPulses) {
  setThreads(1);
}

void Solver::clear() {
  table_.clear();
  resetMoveOrder();
}

void Solver::resetMoveOrder() {
  for (const auto& search : searches_) search->resetMoveOrder();
}

void Solver::setThreads(int threads) {
  threads_ = threads;
  while (std::ssize(searches_) < threads) searches_.push_back(std::make_unique<Search>(shared_));
}

bool Solver::tooSlowToGrow(double seconds) const {
  return kSecondsToMoveAnEntry * static_cast<double>(table_.entries()) > seconds;
}

uint64_t Solver::examined() const {
  uint64_t sum = 0;
  for (const auto& search : searches_) sum += search->examined();
  return sum;
}

float Solver::estimate(const Graph& graph) const {
  if (graph.junctions == 0) return static_cast<float>(graph.independent.value());
  // The model learns values from graphs of up to about 22 links. Far beyond that, a close game is the better guess.
  const float trust = std::clamp(static_cast<float>(30 - graph.links) / 8, 0.0F, 1.0F);
  return trust * withBestCpu([&] { return Model::Opinion(*model_, graph).value(); });
}

Bounds Solver::known(const Graph& graph) const {
  if (graph.junctions == 0) return Bounds{} + graph.independent.value();
  const HashedKey hashed(graph);
  const TranspositionTable::Entry* entry = table_.find(hashed.hash, hashed.key.view());
  return entry != nullptr ? entry->bounds() : Bounds{-graph.boxes(), graph.boxes()};
}

void Solver::remember(const Graph& graph, int value) {
  const HashedKey hashed(graph);
  table_.storeMakingRoom(hashed.hash, hashed.key.view(), {value, value}, std::numeric_limits<uint64_t>::max());
}

std::optional<Bounds> Solver::test(const Graph& graph, int target, const Limit& limit) {
  // A search that was paused starts again from the top, and the table takes it straight back to where it was.
  for (bool fresh = true; !limit.reached(examined()); fresh = false) {
    if (table_.full()) {
      const auto seconds = limit.deadline.seconds();
      if (seconds && tooSlowToGrow(*seconds - limit.deadline.elapsed())) break;
      table_.makeRoom();
    }
    if (examined() >= nextPulse_) {
      nextPulse_ = examined() + kPositionsBetweenPulses * threads_;
      if (pulse_) pulse_();
    }
    const uint64_t work = std::min(limit.examined - examined(), kPositionsBetweenPulses * threads_);
    Search& first = *searches_.front();
    const uint64_t alone = threads_ == 1 ? work : std::min(work, kSoloPositions);
    const auto answer = threads_ == 1 || fresh ? first.test(graph, target, limit.deadline, first.examined() + alone)
                                               : testInParallel(graph, target, limit.deadline, work);
    if (answer) return answer;
  }
  return std::nullopt;
}

std::optional<Bounds> Solver::testInParallel(const Graph& graph, int target, const Deadline& deadline, uint64_t work) {
  std::vector<std::optional<Bounds>> answers(threads_);
  shared_.parallel = true;
  shared_.halt = false;
  runInParallel(threads_, [&](int thread) {
    Search& search = *searches_[thread];
    answers[thread] = search.test(graph, target, deadline, search.examined() + work / threads_ + 1);
    shared_.halt = true;
  });
  shared_.parallel = false;
  shared_.halt = false;
  const auto found = std::ranges::find_if(answers, [](const auto& answer) { return answer.has_value(); });
  return found == answers.end() ? std::nullopt : *found;
}

Bounds Solver::value(const Graph& graph, const Limit& limit) {
  Bounds bounds = known(graph);
  const float guess = bounds.exact() ? 0 : estimate(graph);
  while (!bounds.exact()) {
    const int target = nextTarget(bounds, guess);
    const auto found = test(graph, target, limit);
    if (!found) break;
    bounds = consistent(bounds & *found);
  }
  return bounds;
}

}  // namespace kibitzer::dots
