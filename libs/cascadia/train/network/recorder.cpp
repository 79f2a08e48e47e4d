#include "cascadia/train/network/recorder.h"

#include "cascadia/eval/network_evaluator.h"

namespace kibitzer::cascadia {
namespace {

class NetworkRecorder final : public Recorder {
 public:
  explicit NetworkRecorder(const NetworkModel& model) : evaluator_(model) {}

  Evaluator& evaluator() override { return evaluator_; }

  RecordedTurn record(const ValuedDraft& draft, Random& random) override {
    ValueEstimator& estimator = evaluator_.estimator();
    const Candidate played = estimator.candidateOf(draft.move).value();
    const EncodedDraft own = estimator.encode(played, played);
    RecordedTurn turn{
        .forecast = {draft.value.base, static_cast<float>(own.corridorPoints) + own.corridorsToCome, draft.value.bonus},
        .corridorPoints = own.corridorPoints,
        .otherPoints = own.otherPoints};
    Experience& experience = turn.experience;
    experience.turnsLeft = static_cast<uint8_t>(estimator.turnsLeft());
    experience.forBonuses = evaluator_.context().forBonuses ? 1 : 0;
    experience.played = {own.habitat, own.wildlife};

    // The prior learns from the drafts that it proposed, and now and then from any draft, so that it knows bad ones
    // too.
    const ValuedCandidate first = anyProposed(random);
    const ValuedCandidate second = random.below(4) == 0 ? evaluator_.anyDraft(random) : anyProposed(random);
    experience.compared = {termsOf(first), termsOf(second)};
    experience.preference = first.value.sum() - second.value.sum();

    const std::optional<Candidate> other = runnerUp(played, random);
    if (!other || experience.turnsLeft == 0) return turn;
    const EncodedDraft theirs = estimator.encode(*other, played);
    experience.other = {theirs.habitat, theirs.wildlife};
    experience.baseGap =
        static_cast<float>(theirs.corridorPoints + theirs.otherPoints - own.corridorPoints - own.otherPoints);
    turn.runnerUp = estimator.moveOf(*other);
    return turn;
  }

 private:
  ValuedCandidate anyProposed(Random& random) {
    return evaluator_.valued()[random.below(static_cast<int>(evaluator_.valued().size()))];
  }

  TermList termsOf(const ValuedCandidate& draft) {
    TermList list{};
    for (const uint16_t term : evaluator_.prior().terms(draft.candidate)) list.terms[list.count++] = term;
    return list;
  }

  /// A draft that was nearly played: as often as not the same pair, laid another way.
  std::optional<Candidate> runnerUp(const Candidate& played, Random& random) {
    const bool samePair = random.below(2) == 0;
    if (samePair && random.below(5) == 0) {
      Candidate turned = played;
      turned.rotation = static_cast<uint8_t>((played.rotation + (random.below(2) == 0 ? 1 : 5)) % kDirections);
      if ((evaluator_.prior().likelyRotations(played.pair.tileSlot, played.site, 0.9F) >> turned.rotation & 1) != 0)
        return turned;
    }
    std::optional<Candidate> chosen;
    float top = MovePrior::kIllegal;
    for (const auto& [other, value] : evaluator_.valued()) {
      const bool sameSlots =
          other.pair.tileSlot == played.pair.tileSlot && other.pair.tokenSlot == played.pair.tokenSlot;
      if (sameSlots && other.site == played.site && other.spot == played.spot) continue;
      const float preference = value.sum() + static_cast<float>(random.unit()) + (samePair && sameSlots ? 1.0F : 0);
      if (preference <= top) continue;
      top = preference;
      chosen = other;
    }
    return chosen;
  }

  NetworkEvaluator evaluator_;
};

}  // namespace

std::unique_ptr<Recorder> makeRecorder(const NetworkModel& model) { return std::make_unique<NetworkRecorder>(model); }

}  // namespace kibitzer::cascadia
