#include "dots/coach/reasons.h"

#include <algorithm>
#include <cstdlib>

#include "dots/display/wording.h"
#include "dots/eval/nimstring.h"
#include "dots/graph/from_board.h"
#include "dots/notation/notation.h"
#include "dots/solver/solver.h"
#include "dots/view/chains.h"

namespace kibitzer::dots {
namespace {

constexpr size_t kTableBytes = size_t{4} << 20;
constexpr uint64_t kSearchWork = 30'000;

/// In the order of Idea.
constexpr std::array<std::string_view, 15> kIdeaKeys{
    "take",         "double-cross", "take-all",     "give-up-control", "decline-two",
    "decline-four", "leave-boxes",  "safe",         "sacrifice",       "parity-sacrifice",
    "short-chain",  "hard-hearted", "half-hearted", "open-chain",      "open-loop"};

/// Of bounds that have not met it gives the one that settles the result, or else the only one that is known.
Message provedResult(Bounds margin) {
  const bool byLowerBound = margin.exact() || margin.low >= 0 || margin.high == kUnbounded;
  const ValueKind kind = margin.exact() ? ValueKind::Exact : byLowerBound ? ValueKind::AtLeast : ValueKind::AtMost;
  return provedMarginInWords(kind, byLowerBound ? margin.low : margin.high);
}

Idea ideaOf(const Board& board, Capturable standing, const AfterLine& after) {
  const bool duel = board.players() == 2;
  const Capturable capturable = after.capturable;
  if (after.closed > 0) {
    if (duel && standing.declinable > 0 && capturable.declinable == 0) return Idea::TakeAll;
    return after.closed == 2 ? Idea::DoubleCross : Idea::Take;
  }
  if (standing.boxes > 0) {
    // Only a line among the boxes on offer can take away the choice of declining them.
    const bool declines = duel && standing.boxes == standing.declinable && capturable.declinable == 0;
    return !declines ? Idea::LeaveBoxes : standing.boxes == 2 ? Idea::DeclineTwo : Idea::DeclineFour;
  }
  if (capturable.boxes == 0) return Idea::Safe;
  if (capturable.boxes > 2) return capturable.declinable == 4 ? Idea::OpenLoop : Idea::OpenChain;
  if (capturable.declinable > 0) return Idea::HalfHearted;
  if (board.lineKinds().safe.size() > 0) return Idea::Sacrifice;
  return capturable.boxes == 2 ? Idea::HardHearted : Idea::ShortChain;
}

}  // namespace

Idea plainIdea(const Board& board, Line line) {
  Board afterCaptures = board;
  return ideaOf(board, takeAll(afterCaptures), AfterLine(board, line));
}

/// A reason while it is put together.
struct Explainer::Draft : AfterLine {
  Draft(const Board& board, Line line) : AfterLine(board, line) {}

  Idea idea = Idea::Safe;
  std::optional<int> margin;  ///< if it is proved
  bool playedOut = false;     ///< whether the endgame will be told, which says more than the chains so far do
  Reason reason;
  std::vector<int> places;

  void say(Message sentence) { reason.add(std::move(sentence)); }
};

Explainer::Explainer(const Board& board)
    : board_(board),
      afterCaptures_(board),
      capturable_(takeAll(afterCaptures_)),
      safeLines_(board.lineKinds().safe.size()) {}

Explainer::~Explainer() = default;

Reason Explainer::reason(const KnownLine& known) {
  const std::optional<Endgame> endgame = known.endgame(board_);
  Draft draft(board_, known.line);
  draft.playedOut = endgame.has_value();
  draft.idea = ideaOf(board_, capturable_, draft);
  if (known.exact()) draft.margin = known.proved->low;
  for (int box = 0; box < board_.grid().dots(); ++box) {
    if (draft.rest.owner(box) != board_.owner(box)) draft.places.push_back(box);
  }
  if (draft.closed > 0) {
    tellCapture(draft);
  } else if (capturable_.boxes > 0) {
    tellRefusal(draft);
  } else if (draft.capturable.boxes == 0) {
    tellSafe(draft);
  } else {
    tellGift(draft);
  }
  Reason reason = std::move(draft.reason);
  reason.idea = kIdeaKeys[static_cast<int>(draft.idea)];
  if (endgame) tellEndgame(board_, known, *endgame, reason);
  if (known.proved) reason.add(provedResult(*known.proved));
  for (const int box : draft.places) reason.places.add(dotName(board_.grid(), box));
  return reason;
}

void Explainer::tellCapture(Draft& draft) {
  if (draft.idea == Idea::TakeAll) {
    draft.say(Message("dots.reason.takes_all", {{"count", capturable_.declinable}}));
    if (controlsWorth(draft) > capturable_.declinable) draft.idea = Idea::GiveUpControl;
    return tellControl(draft);
  }
  if (board_.linesLeft() == 1) return draft.say(Message("dots.reason.takes_last", {{"count", draft.closed}}));
  draft.say(draft.closed == 2 ? Message("dots.reason.double_cross") : Message("dots.reason.takes"));
  if (board_.players() > 2 || draft.capturable.declinable == 0 || afterCaptures_.over()) return;
  draft.say(
      Message("dots.reason.keeps_choice", {{"count", capturable_.boxes}, {"declinable", draft.capturable.declinable}}));
  if (draft.capturable.declinable == capturable_.declinable) tellControl(draft);
}

void Explainer::tellRefusal(Draft& draft) {
  if (draft.idea == Idea::LeaveBoxes)
    return draft.say(Message("dots.reason.leaves", {{"count", draft.capturable.boxes}}));
  draft.say(afterCaptures_.over() ? Message("dots.reason.declines_last", {{"count", capturable_.boxes}})
                                  : Message("dots.reason.declines", {{"count", capturable_.boxes}}));
  tellControl(draft);
}

void Explainer::tellSafe(Draft& draft) {
  const int left = draft.rest.lineKinds().safe.size();
  draft.say(Message("dots.reason.safe"));
  if (draft.playedOut) return;
  draft.say(left == 0 ? Message("dots.reason.no_safe_left") : Message("dots.reason.safe_left", {{"count", left}}));
  if (board_.players() > 2) return;
  tellLongChains(draft);
  tellFight(draft, fightForControl(draft.rest));
}

void Explainer::tellGift(Draft& draft) {
  const int given = draft.capturable.boxes;
  const bool duel = board_.players() == 2;
  const bool choiceless = duel && draft.capturable.declinable == 0;
  const Fight fight = choiceless ? fightForControl(draft.rest) : Fight::Unknown;
  if (!duel) {
    draft.say(Message("dots.reason.gives", {{"count", given}}));
  } else if (draft.idea == Idea::Sacrifice) {
    if (fight == Fight::Won && noSafeLineWinsControl()) draft.idea = Idea::ParitySacrifice;
    draft.say(draft.idea == Idea::Sacrifice ? Message("dots.reason.sacrifices", {{"count", given}})
                                            : Message("dots.reason.sacrifices_for_parity", {{"count", given}}));
    if (given == 2) draft.say(Message("dots.reason.hard_hearted"));
    if (!draft.playedOut) tellLongChains(draft);
  } else if (given > 2) {
    draft.say(draft.idea == Idea::OpenLoop ? Message("dots.reason.opens_loop", {{"count", given}})
                                           : Message("dots.reason.opens_chain", {{"count", given}}));
  } else {
    draft.say(given == 1   ? Message("dots.reason.gives_one")
              : choiceless ? Message("dots.reason.hard_hearted")
                           : Message("dots.reason.half_hearted"));
  }
  if (safeLines_ > 0 && !choiceless) draft.say(Message("dots.reason.could_be_safe"));
  if (safeLines_ == 0 && given > 1 && !draft.rest.over()) {
    draft.say(smallestGift() == given ? Message("dots.reason.smallest")
                                      : Message("dots.reason.smaller", {{"count", smallestGift()}}));
  }
  if (draft.idea != Idea::ParitySacrifice && !draft.playedOut) tellFight(draft, fight);
}

void Explainer::tellFight(Draft& draft, Fight fight) const {
  if (fight != Fight::Unknown)
    draft.say(fight == Fight::Won ? Message("dots.reason.wins_control") : Message("dots.reason.loses_control"));
}

void Explainer::tellControl(Draft& draft) {
  if (afterCaptures_.over()) return draft.say(Message("dots.reason.nothing_to_control"));
  const auto worth = controlsWorth(draft);
  if (!worth) return;
  const int price = capturable_.declinable;
  const std::string_view code = *worth > price    ? "dots.reason.control_pays"
                                : *worth == price ? "dots.reason.control_breaks_even"
                                : *worth >= 0     ? "dots.reason.control_too_dear"
                                                  : "dots.reason.control_worthless";
  draft.say(Message(code, {{"count", std::abs(*worth)}, {"price", price}}));
}

/// Control takes the last turn, and the turns to come have the parity of lines less boxes plus long chains.
void Explainer::tellLongChains(Draft& draft) const {
  int count = 0;
  for (const Chain& chain : findChains(draft.rest)) {
    if (!chain.isLong() || chain.loop) continue;
    ++count;
    if (draft.idea == Idea::Safe) draft.places.insert(draft.places.end(), chain.boxes.begin(), chain.boxes.end());
  }
  if (count == 0 && draft.idea != Idea::ParitySacrifice) return;
  draft.say((board_.linesLeft() - board_.boxesLeft()) % 2 == 0 ? Message("dots.reason.wants_odd", {{"count", count}})
                                                               : Message("dots.reason.wants_even", {{"count", count}}));
}

/// The margin, in what is left after the boxes on offer, of the player who need not move first there.
std::optional<int> Explainer::controlsWorth(const Draft& draft) {
  if (draft.margin && draft.capturable.declinable == 0) {
    return (draft.closed > 0 ? draft.marginSoFar - *draft.margin : *draft.margin - draft.marginSoFar) +
           draft.capturable.boxes;
  }
  if (!restValue_) {
    const Graph rest = graphOf(afterCaptures_);
    restValue_ =
        isQuickToTry(rest) ? makeSolver(kTableBytes)->value(rest, {.examined = kSearchWork}) : rest.boundsByCounting();
  }
  return restValue_->exact() ? std::optional(-restValue_->low) : std::nullopt;
}

/// Won if the opponent, moving first in `rest`, can be made to offer boxes that may be declined before the mover has
/// to. Unknown if that is too hard to tell, or while there is no long chain or loop to fight over.
Explainer::Fight Explainer::fightForControl(const Board& rest) {
  if (!std::ranges::any_of(findChains(rest), &Chain::isLong)) return Fight::Unknown;
  if (!nimstring_) {
    nimstring_ = std::make_unique<Nimstring>(kTableBytes);
    controlKnown_ = nimstring_->value(graphOf(board_), {.examined = kSearchWork}).has_value();
  }
  // The position's own value took those of all that follow it, so they need no search.
  const auto value = controlKnown_ ? nimstring_->value(graphOf(rest), {}) : std::nullopt;
  return !value ? Fight::Unknown : *value == 0 ? Fight::Won : Fight::Lost;
}

bool Explainer::noSafeLineWinsControl() {
  if (!noSafeLineWinsControl_) {
    LineList lines;
    board_.lineKinds().safe.appendTo(lines);
    noSafeLineWinsControl_ = std::ranges::all_of(lines, [&](Line line) {
      return nimstring_->value(graphOf(AfterLine(board_, line).rest), {}).value_or(0) != 0;
    });
  }
  return *noSafeLineWinsControl_;
}

int Explainer::smallestGift() {
  if (!smallestGift_) {
    smallestGift_ = kMaxBoxes;
    for (const Run& run : runsOf(board_)) {
      smallestGift_ = std::min(*smallestGift_, AfterLine(board_, run.opening()).capturable.boxes);
    }
  }
  return *smallestGift_;
}

}  // namespace kibitzer::dots
