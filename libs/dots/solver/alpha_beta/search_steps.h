#pragma once

#include <algorithm>

#include "dots/solver/alpha_beta/search.h"

// The steps of the search that are the same for small graphs and for large ones.
namespace kibitzer::dots {

/// Smaller graphs are finished too soon for it to pay that threads divide their moves.
constexpr int kLeastLinksToDivide = 14;
/// Threads that answer alike meet the same positions. In smaller graphs, telling each other would cost too much.
constexpr int kLeastLinksToShareCounterMoves = 12;

inline bool Search::mustStop() {
  if (examined_ >= nextPoll_) poll();
  stopped_ = stopped_ || shared_.table.full();
  return stopped_;
}

inline bool Search::Question::expectsSuccessOf(const Move& move, int failures) const {
  // Each move that fails casts doubt on the model's view of the others.
  constexpr int kDoubtPerFailure = 300;
  return rated ? move.odds > kDoubtPerFailure * failures : expectSuccess && failures == 0;
}

/// `answer()` looks at the moves, and says whether one succeeds.
template <class Answer>
Bounds Search::proveUnlessKnown(const TableLookup& key, Bounds known, int boxes, Question& question, Answer answer) {
  assert(sameParity(question.target, boxes));
  if (known.decide(question.target) || mustStop()) return known;
  const uint64_t before = examined_;
  question.best = Bounds::exactly(-boxes);
  const bool succeeded = answer();
  if (stopped_) return known;

  // After a success, the moves that were not tried may be better still.
  const Bounds proved = known & Bounds{question.best.low, succeeded ? boxes : question.best.high};
  shared_.table.store(cursor_, key, proved, examined_ - before);
  return proved;
}

/// `searchOne(move, expectSuccess)` gives the value of a move.
template <class AnyMove, class SearchOne>
bool Search::searchMoves(std::span<AnyMove> moves, Question& question, SearchOne searchOne) {
  const bool divided = shared_.parallel && question.links >= kLeastLinksToDivide;
  const int count = static_cast<int>(moves.size());
  int deferred = 0;  // these are kept at the front of the list, in the places of moves that are done
  for (int next = 0; next < count && !stopped_; ++next) {
    AnyMove& move = moves[next];
    std::swap(move, *std::ranges::max_element(moves.subspan(next), {}, &Move::priority));
    const bool expected = question.expectsSuccessOf(move, next);
    // All threads follow a first move that is expected to succeed. Any other that one has begun, the others defer.
    if (divided && (next > 0 || !expected) && shared_.busy.contains(move.hash)) {
      moves[deferred++] = move;
      continue;
    }
    if (divided) shared_.busy.add(move.hash);
    const Bounds value = searchOne(move, expected);
    if (divided) shared_.busy.remove(move.hash);
    if (recordMove(move, value, question)) return true;
  }
  for (int next = 0; next < deferred && !stopped_; ++next) {
    const bool expected = question.expectsSuccessOf(moves[next], count - deferred + next);
    if (recordMove(moves[next], searchOne(moves[next], expected), question)) return true;
  }
  return false;
}

/// Bounds on the value of a move that tell whether it succeeds. It fails if the child is so good for its mover that the
/// opponent takes all, or so bad that the opponent declines. Each end of `wanted` therefore has a proof of its own.
template <class Child>
Bounds Search::searchMove(const Move& move, Child& child, size_t depth, bool expectSuccess) {
  const Bounds wanted = move.wanted;
  Bounds value{-move.boxes, move.boxes};
  const auto mayBeTooLow = [&] { return value.low < wanted.low && !disjoint(value, wanted); };
  const auto mayBeTooHigh = [&] { return value.high > wanted.high && !disjoint(value, wanted); };
  const auto ask = [&](int target, bool expectYes) {
    value = value & prove(child, {target, expectYes, move.name, depth + 1});
  };

  if (mayBeTooLow()) {
    // A proof that fails saves the other, so the likelier to fail leads.
    const auto [highEnough, tooHigh] = oddsOfAtLeast(child, {wanted.low, wanted.high + 2});
    if (Model::kOne / 2 - highEnough > tooHigh) ask(wanted.low, expectSuccess);
  }
  if (mayBeTooHigh()) ask(wanted.high + 2, !expectSuccess);
  if (mayBeTooLow()) ask(wanted.low, expectSuccess);
  return move.valueFor(value);
}

/// A move that succeeds also becomes a counter-move to the move before it.
inline bool Search::recordMove(const Move& move, Bounds value, Question& question) {
  if (!question.record(value)) return false;
  const auto credit = [&](CounterMoves* table) { table->credit(question.lastMove, move.name, question.links); };
  if (shared_.parallel && question.links >= kLeastLinksToShareCounterMoves) {
    std::ranges::for_each(shared_.counterMoves, credit);
  } else {
    credit(&counterMoves_);
  }
  return true;
}

}  // namespace kibitzer::dots
