#include "dots/solver/alpha_beta/alpha_beta.h"

#include <map>
#include <utility>

#include "core/parallel.h"
#include "dots/graph/key.h"
#include "dots/solver/alpha_beta/checkpoint.h"
#include "dots/solver/alpha_beta/move_order.h"
#include "dots/solver/alpha_beta/search.h"

namespace kibitzer::dots {
namespace {

/// A proof this short is over before other threads could start.
constexpr uint64_t kPositionsBeforeThreads = 10'000;
constexpr uint64_t kPositionsBetweenReports = 4'000'000;
/// A generous estimate.
constexpr double kSecondsToMoveAnEntry = 100e-9;

class AlphaBetaSolver final : public Solver {
 public:
  AlphaBetaSolver(size_t bytes, std::shared_ptr<const Model> model)
      : model_(std::move(model)), table_(bytes), shared_{table_, *model_} {
    setThreads(1);
  }

  /// The search pauses whenever the table fills up or a report is due. It then starts again from the top, and the table
  /// takes it straight back to where it was.
  std::optional<Bounds> test(const Graph& graph, int target, const Limit& limit) override {
    if (const Bounds told = remembered(graph); told.decide(target)) return told;
    for (bool firstTry = true; !limit.reached(examined()); firstTry = false) {
      if (table_.full() && !makeRoomBefore(limit.deadline)) break;
      reportIfDue();
      const uint64_t work = std::min(limit.examined - examined(), kPositionsBetweenReports * threads_);
      std::optional<Bounds> answer;
      if (threads_ == 1) {
        answer = searches_.front()->test(graph, target, limit.deadline, work);
      } else if (firstTry) {
        answer = searches_.front()->test(graph, target, limit.deadline, std::min(work, kPositionsBeforeThreads));
      } else {
        answer = testInParallel(graph, target, limit.deadline, work);
      }
      if (answer) return answer;
    }
    return std::nullopt;
  }

  Bounds known(const Graph& graph) const override {
    if (graph.junctions() == 0) return graph.boundsWithoutSearch();
    return table_.narrowed(remembered(graph), TableKey(graph).lookup());
  }

  uint64_t examined() const override {
    uint64_t sum = 0;
    for (const auto& search : searches_) sum += search->examined();
    return sum;
  }

  float estimate(const Graph& graph) const override {
    if (graph.junctions() == 0) return static_cast<float>(graph.independent.value());
    // The model learns values from graphs of up to about 22 links. Far beyond that, a close game is the better guess.
    const float trust = std::clamp(static_cast<float>(30 - graph.links()) / 8, 0.0F, 1.0F);
    return trust * withBestCpu([&] { return Model::Opinion(*model_, graph).value(); });
  }

  int priority(const Graph& graph, Bounds wanted) const override {
    return searches_.front()->oddsOfValueWithin(graph, wanted) - costOfProof(Shape(graph), wanted);
  }

  void remember(const Graph& graph, Bounds value) override {
    if (graph.junctions() == 0) return;
    remembered_.insert_or_assign(keyOf(graph), requireConsistent(value & remembered(graph)));
    const TableKey key(graph);
    constexpr uint64_t kMostWork = std::numeric_limits<uint64_t>::max();  // so that it is the last to be dropped
    table_.storeMakingRoom(key.lookup(), value, kMostWork);
  }
  void forEachProof(const std::function<void(const Graph&, Bounds)>& visit) const override {
    table_.forEach(SIZE_MAX,
                   [&](const TableLookup& key, Bounds bounds, int /*cost*/) { visit(TableKey::graphOf(key), bounds); });
  }
  void save(ByteWriter& writer, size_t maxBytes) const override { saveTable(table_, writer, maxBytes); }
  void load(ByteReader& reader) override { loadTable(table_, reader); }

  bool hasRoomFor(std::optional<double> seconds) const override {
    return !table_.halfFull() && !(seconds && secondsToMakeRoom() > *seconds / 4);
  }
  void clear() override {
    table_.clear();
    remembered_.clear();
    resetMoveOrder();
  }
  void resetMoveOrder() override {
    for (CounterMoves* counterMoves : shared_.counterMoves) counterMoves->clear();
  }

  void setThreads(int threads) override {
    assert(threads >= 1);
    threads_ = threads;
    while (std::ssize(searches_) < threads) searches_.push_back(std::make_unique<Search>(shared_));
  }
  void setProgressCallback(std::function<void()> callback) override { report_ = std::move(callback); }

 private:
  Bounds remembered(const Graph& graph) const {
    const auto found = remembered_.empty() ? remembered_.end() : remembered_.find(keyOf(graph));
    return found == remembered_.end() ? graph.boundsByCounting() : found->second;
  }

  double secondsToMakeRoom() const { return kSecondsToMoveAnEntry * static_cast<double>(table_.entries()); }

  /// Making room cannot be interrupted, so it is not begun if it might outlast the deadline.
  bool makeRoomBefore(const Deadline& deadline) {
    if (const auto seconds = deadline.seconds(); seconds && secondsToMakeRoom() > *seconds - deadline.elapsed()) {
      return false;
    }
    table_.makeRoom();
    return true;
  }

  void reportIfDue() {
    if (examined() < nextReport_) return;
    nextReport_ = examined() + kPositionsBetweenReports * threads_;
    if (report_) report_();
  }

  /// All threads work on the same question, and the first to stop, for whatever reason, halts the others.
  std::optional<Bounds> testInParallel(const Graph& graph, int target, const Deadline& deadline, uint64_t work) {
    std::vector<std::optional<Bounds>> answers(threads_);
    shared_.parallel = true;
    shared_.halt = false;
    runInParallel(threads_, [&](int thread) {
      answers[thread] = searches_[thread]->test(graph, target, deadline, work / threads_ + 1);
      shared_.halt = true;
    });
    shared_.parallel = false;
    shared_.halt = false;
    const auto found = std::ranges::find_if(answers, [](const auto& answer) { return answer.has_value(); });
    return found == answers.end() ? std::nullopt : *found;
  }

  std::shared_ptr<const Model> model_;
  TranspositionTable table_;
  /// The table may not know a symmetric graph again under other numbers, and these must not be proved twice.
  std::map<Key, Bounds> remembered_;
  SharedState shared_;
  std::vector<std::unique_ptr<Search>> searches_;  ///< one for each thread
  int threads_ = 1;
  std::function<void()> report_;
  uint64_t nextReport_ = kPositionsBetweenReports;
};

}  // namespace

std::unique_ptr<Solver> makeAlphaBetaSolver(size_t bytes, std::shared_ptr<const Model> model) {
  return std::make_unique<AlphaBetaSolver>(bytes, std::move(model));
}

}  // namespace kibitzer::dots
