#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/container.h"
#include "dots/eval/model.h"
#include "dots/eval/nimstring.h"
#include "dots/graph/graph.h"
#include "dots/solver/limit.h"

namespace kibitzer::dots {

/// Proves the values of graphs, and keeps its proofs for later questions. The value of a graph is the mover's margin
/// over the boxes that are left, with best play on both sides.
///
/// Each implementation has a folder under this one, which no file outside it includes but solver.cpp. Solvers share no
/// state, so any number of them, of any kinds, can work in one process. One thread at a time may call each.
class Solver {
 public:
  virtual ~Solver() = default;

  /// Bounds on the value that tell whether it is at least `target`; none if the limit came first.
  virtual std::optional<Bounds> test(const Graph& graph, int target, const Limit& limit) = 0;
  /// Narrows the bounds on the value until they meet or the limit comes.
  Bounds value(const Graph& graph, const Limit& limit);
  /// What is proved about the value so far.
  virtual Bounds known(const Graph& graph) const = 0;
  /// The positions examined since the solver was made, which is the count that a Limit refers to.
  virtual uint64_t examined() const = 0;

  // These two only steer the order of the questions, so a poor answer costs time and nothing else.
  /// A guess at the value.
  virtual float estimate(const Graph& graph) const = 0;
  /// Higher for a graph whose value is likelier to be within `wanted`, and cheaper to prove so.
  virtual int priority(const Graph& graph, Bounds wanted) const = 0;

  /// Takes bounds that were proved elsewhere.
  virtual void remember(const Graph& graph, Bounds value) = 0;
  virtual void forEachProof(const std::function<void(const Graph&, Bounds)>& visit) const = 0;
  /// Writes the body of a checkpoint: the proofs that are most worth keeping, up to about `maxBytes`.
  virtual void save(ByteWriter& writer, size_t maxBytes) const = 0;
  /// Adds the proofs that save() wrote. Throws InputError if they are damaged.
  virtual void load(ByteReader& reader) = 0;
  /// Whether a search of that many seconds would find room beside the proofs that are kept.
  virtual bool hasRoomFor(std::optional<double> seconds) const = 0;
  /// Forgets everything but the count of positions. On one thread, the same questions then take the same work again.
  virtual void clear() = 0;
  /// Keeps the proofs, and forgets what the last position taught about the order of moves.
  virtual void resetMoveOrder() = 0;

  virtual void setThreads(int threads) = 0;
  /// The callback runs about once a second during a long proof. No thread is searching then, so it may call save().
  virtual void setProgressCallback(std::function<void()> callback) = 0;
};

/// The project's solver, within `bytes` of memory. The model orders its moves.
std::unique_ptr<Solver> makeSolver(size_t bytes, std::shared_ptr<const Model> model = builtInModel());
/// Makes some kind of solver, as makeSolver() does.
using SolverFactory = std::function<std::unique_ptr<Solver>(size_t bytes, std::shared_ptr<const Model> model)>;

/// A solver takes any graph, but a proof is out of the question with more than this many junctions in one part.
constexpr int kMostJunctionsInAPart = 30;
inline bool isWithinReach(const Graph& graph) { return mostJunctionsInAPart(graph) <= kMostJunctionsInAPart; }

/// In a graph of more junctions, each position of a search takes so long that even a try costs much time.
inline bool isQuickToTry(const Graph& graph) { return graph.junctions() <= kMostJunctionsInAPart; }

/// The positions that a proof of the result takes in a close game, to within a factor of ten or so.
double likelyWork(const Graph& graph);

/// Returns the bounds, but throws InputError if they cross or differ in parity. Only a false file can bring that about.
Bounds requireConsistent(Bounds bounds);
/// The next target to test for a value that is thought to be near `guess`, within bounds that have not met.
int nextTarget(Bounds bounds, float guess);

}  // namespace kibitzer::dots
