#pragma once

#include <optional>
#include <span>
#include <vector>

#include "cascadia/engine/replacements.h"
#include "cascadia/eval/move_prior.h"
#include "core/random.h"

namespace kibitzer::cascadia {

/// How many drafts the networks are shown.
struct BeamWidth {
  int drafts;            ///< at most
  float margin;          ///< none that is expected to fall further than this below the best
  float rotationMargin;  ///< likewise for the rotations of a tile on one site
  int perPairing;        ///< for each tile with each animal, when replacements are weighed
};

constexpr BeamWidth kRolloutWidth{12, 0.15F, 0.05F, 1};
constexpr BeamWidth kTrainingWidth{24, 0.35F, 0.1F, 1};
constexpr BeamWidth kFullWidth{400, 1.8F, 0.8F, 8};

struct ValuedDraft {
  Candidate candidate;
  Value value;
};

/// The player without search: the prior proposes drafts, the networks judge them, and what they say of each corrects
/// the guesses at its relatives. Each thread needs its own.
class Evaluator {
 public:
  explicit Evaluator(const Model& model) : estimator_(model), prior_(model.prior, estimator_) {}
  Evaluator(const Evaluator&) = delete;
  Evaluator& operator=(const Evaluator&) = delete;

  /// Starts a turn. The table and the context must outlive it.
  void setPosition(const Seat& seat, const Table& table, const SeatContext& context);

  /// The best draft of the market; nothing if none is legal inside the window.
  std::optional<ValuedDraft> bestDraft(const BeamWidth& width);
  /// The best draft of one pair.
  std::optional<ValuedDraft> bestDraft(Pair pair, const BeamWidth& width);
  /// Every draft that the last bestDraft valued.
  std::span<const ValuedDraft> valued() const { return valued_; }
  /// Adds to those the other rotations of the drafts within `margin` of the best. The habitat network chose a rotation
  /// alone, but which terrain faces which site matters to the wildlife too.
  void valueOtherRotations(float margin);
  /// A legal draft of the market, whatever its worth. It follows a bestDraft that found one.
  ValuedDraft anyDraft(Random& random);

  /// The clear and the wipes that are legal. Unless `all`, those that look hopeless are left out.
  Replacements replacements(bool cleared, const BeamWidth& width, bool all);
  /// The clear or wipe to make before drafting, if any is worth it.
  std::optional<Move> replacementToMake(bool cleared, const BeamWidth& width);

  ValueEstimator& estimator() { return estimator_; }
  MovePrior& prior() { return prior_; }

 private:
  /// The drafts of one pair with its token on one spot.
  struct Line {
    Pair pair;
    int spot;
    int tried = 0;
    float error = 0;  ///< the sum of value less guess over those tried
    SiteScores scores;

    Line(Pair drafted, int tokenSpot) : pair(drafted), spot(tokenSpot) {}
  };

  /// Returns the best of their guesses.
  float openLines(Pair pair);
  ValuedDraft valueDraft(const Line& line, int site, float rotationMargin);
  std::optional<ValuedDraft> explore(std::span<Line> lines, int drafts, const BeamWidth& width);
  bool wipeLooksPromising();

  ValueEstimator estimator_;
  MovePrior prior_;
  const Table* table_ = nullptr;
  const SeatContext* context_ = nullptr;
  int nature_ = 0;
  std::vector<Line> lines_;  // both keep their memory from turn to turn
  std::vector<ValuedDraft> valued_;
};

}  // namespace kibitzer::cascadia
