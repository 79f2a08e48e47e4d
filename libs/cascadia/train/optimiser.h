#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "cascadia/engine/evaluator.h"
#include "cascadia/train/experience.h"
#include "core/random.h"
#include "learning/tensor_file.h"

// All that a training run knows of the model that it trains. The networks' side of it is in train/network/.
namespace kibitzer::cascadia {

/// The three things that are predicted, each as a final figure.
struct Forecast {
  float base;
  float corridors;
  float bonus;
};

/// A turn of self-play, before later turns have given its experience its targets.
struct RecordedTurn {
  Experience experience = {};
  Forecast forecast;
  int corridorPoints;  ///< this and `otherPoints` are scored right after the draft
  int otherPoints;
  FixedVector<Move, Experience::kMostDrafts - 1> runnersUp = {};  ///< the experience's drafts after the first
};

/// An evaluator whose choices can be learnt from. Each thread needs its own.
class Recorder {
 public:
  virtual ~Recorder() = default;

  virtual Evaluator& evaluator() = 0;
  /// `draft` is what the evaluator's bestDraft has just returned.
  virtual RecordedTurn record(const ValuedDraft& draft, Random& random) = 0;
};

/// Turns experiences into a model: it keeps the recent ones in a replay buffer, and trains on random batches of them.
class Optimiser {
 public:
  /// With random weights, which are not yet published.
  static std::unique_ptr<Optimiser> create(uint64_t seed);
  virtual ~Optimiser() = default;

  /// Takes a model's weights in place of the random ones.
  virtual void startFrom(const Model& model) = 0;

  // In both, `progress` goes from 0 to 1 over a run, and lowers the learning rate.
  virtual void addToReplay(std::span<const Experience> experiences, double progress) = 0;
  /// Trains on several times as many experiences as were added since the last call. The threads change only the speed.
  virtual void optimise(double progress, int threads) = 0;

  /// Brings the model up to date. Nothing else changes it. Throws InputError if the training has diverged.
  virtual void publish() = 0;
  virtual const Model& model() const = 0;
  virtual std::unique_ptr<Recorder> newRecorder() const = 0;

  /// The replay buffer is not saved: self-play soon fills it again.
  virtual void save(learning::TensorWriter& file) const = 0;
  virtual void load(learning::TensorReader& file) = 0;
};

}  // namespace kibitzer::cascadia
