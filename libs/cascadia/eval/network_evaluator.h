#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cascadia/engine/evaluator.h"
#include "cascadia/eval/move_prior.h"
#include "core/random.h"

namespace kibitzer::cascadia {

struct ValuedCandidate {
  Candidate candidate;
  Value value;
};

/// The prior proposes drafts and the networks value them. The prior's error on each corrects its scores for the drafts
/// that are like it.
class NetworkEvaluator final : public Evaluator {
 public:
  explicit NetworkEvaluator(const NetworkModel& model) : estimator_(model), prior_(model.prior, estimator_) {}

  void setRoot(const State& state, Scope scope) override;
  void setTurn(int number, const Seat& seat, const Table& table) override;
  std::optional<Value> value(const Move& move) override;
  std::optional<ValuedDraft> bestDraft(Breadth breadth) override;
  std::vector<ValuedDraft> candidates() override;
  std::optional<Value> pairValue(int tileSlot, Animal animal) override;
  Replacements replacements(bool cleared, Breadth breadth) override;
  uint64_t evaluations() const override { return estimator_.evaluations(); }

  // The rest is for the training of these networks.

  /// Every draft that the last bestDraft valued.
  std::span<const ValuedCandidate> valued() const { return valued_; }
  /// A legal draft of the market, whatever its value. It follows a bestDraft that found one.
  ValuedCandidate anyDraft(Random& random);
  const SeatContext& context() const { return *context_; }
  ValueEstimator& estimator() { return estimator_; }
  MovePrior& prior() { return prior_; }

 private:
  /// The drafts of one pair with its token on one spot.
  struct Line {
    Pair pair;
    int spot;
    int tried = 0;
    float error = 0;  ///< the sum of value less score over those tried
    SiteScores scores;

    Line(Pair drafted, int tokenSpot) : pair(drafted), spot(tokenSpot) {}
  };

  /// Returns the best of their scores.
  float openLines(Pair pair);
  ValuedCandidate valueDraft(const Line& line, int site, float rotationMargin);
  std::optional<ValuedCandidate> explore(std::span<Line> lines, int drafts, Breadth breadth);
  bool wipeLooksPromising();

  ValueEstimator estimator_;
  MovePrior prior_;
  std::array<SeatContext, kMaxPlayers> contexts_;
  const Table* table_ = nullptr;
  const SeatContext* context_ = nullptr;
  int nature_ = 0;
  std::vector<Line> lines_;  // both keep their memory from turn to turn
  std::vector<ValuedCandidate> valued_;
};

}  // namespace kibitzer::cascadia
