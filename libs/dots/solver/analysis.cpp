#include "dots/solver/analysis.h"

#include <algorithm>
#include <bitset>
#include <cassert>

#include "dots/graph/choices.h"
#include "dots/graph/from_board.h"
#include "dots/graph/key.h"

namespace kibitzer::dots {

Analysis::Analysis(const Board& board, Scope scope, Solver& solver, const Book* book)
    : board_(board), solver_(solver), book_(book) {
  assert(board.players() == 2);
  Board afterCaptures = board;
  const Capturable capturable = takeAll(afterCaptures);
  position_ = {.line = Line::fromId(0),
               .sensible = false,
               .keepsTurn = true,
               .marginSoFar = board.margin(board.turn()),
               .capturable = capturable,
               .rest = addRest(afterCaptures)};

  std::bitset<kLineIds> added;
  for (const Line line : sensibleLines(board)) {
    addOption(line, true);
    added[line.id()] = true;
  }
  sensibleCount_ = options_.size();
  if (scope == Scope::SensibleLines) return;
  for (const Line line : board.openLines()) {
    if (!added[line.id()]) addOption(line, false);
  }
}

int Analysis::addRest(const Board& afterCaptures) {
  const auto graph = graphOf(afterCaptures);
  const auto [place, isNew] = restsByKey_.try_emplace(keyOf(graph), static_cast<int>(rests_.size()));
  if (isNew) rests_.push_back({graph, solver_.known(graph)});
  if (const auto value = book_ != nullptr ? book_->find(afterCaptures) : std::nullopt) {
    rests_[place->second].value = rests_[place->second].value & *value;
  }
  return place->second;
}

void Analysis::addOption(Line line, bool sensible) {
  const AfterLine after(board_, line);
  options_.push_back({line, sensible, after.closed > 0, after.marginSoFar, after.capturable, addRest(after.rest)});
}

Bounds Analysis::ownBounds(const Option& option) const {
  const Bounds worth = option.capturable.worth(rests_[option.rest].value);
  return (option.keepsTurn ? worth : -worth) + option.marginSoFar;
}

Bounds Analysis::bounds(const Option& option) const {
  const Bounds own = ownBounds(option);
  return {own.low, std::min(own.high, ownBounds(position_).high)};
}

float Analysis::estimate(const Option& option) const {
  const Rest& rest = rests_[option.rest];
  const auto [low, high] = requireConsistent(rest.value);
  const float guess = std::clamp<float>(rest.value.exact() ? 0 : solver_.estimate(rest.graph), low, high);
  return static_cast<float>(option.marginSoFar) + (option.keepsTurn ? 1.0F : -1.0F) * option.capturable.worth(guess);
}

const Analysis::Option& Analysis::bestProved() const {
  assert(!options_.empty());
  return *std::ranges::max_element(options_, {}, [&](const Option& option) { return ownBounds(option).low; });
}

Bounds Analysis::value() const {
  if (options_.empty()) return ownBounds(position_);
  int high = -kMaxBoxes;
  for (const Option& option : sensibleOptions()) high = std::max(high, ownBounds(option).high);
  return ownBounds(position_) & Bounds{ownBounds(bestProved()).low, high};
}

Bounds Analysis::restValuesAgainstTaker(const Option& option, int target) const {
  const int least = roundUpToParity(target, board_.grid().boxes());
  const int most = option.keepsTurn ? least - 2 - option.marginSoFar : option.marginSoFar - least;
  return option.capturable.restValuesAtMost(most, rests_[option.rest].graph.boxes());
}

std::optional<bool> Analysis::reaches(const Option& option, int target, const Limit& limit) {
  Rest& rest = rests_[option.rest];
  const Bounds wanted = restValuesAgainstTaker(option, target);
  for (Bounds known = bounds(option); known.low < target; known = bounds(option)) {
    if (known.high < target) return false;
    // Of two proofs, the one that is likelier to end the matter goes first.
    const bool mayBeTooLow = rest.value.low < wanted.low;
    const bool mayBeTooHigh = rest.value.high > wanted.high;
    const bool lowFirst =
        mayBeTooLow && (!mayBeTooHigh || solver_.estimate(rest.graph) < -option.capturable.declinable);
    const auto found = solver_.test(rest.graph, lowFirst ? wanted.low : wanted.high + 2, limit);
    if (!found) return std::nullopt;
    rest.value = requireConsistent(rest.value & *found);
  }
  return true;
}

/// The sensible lines that may reach the target, the most promising first; or just one that is known to.
std::vector<const Analysis::Option*> Analysis::inOrderFor(int target) {
  std::vector<std::pair<float, const Option*>> rated;
  for (size_t index = 0; index < sensibleCount_; ++index) {
    const Option& option = options_[index];
    Rest& rest = rests_[option.rest];
    if (!rest.value.exact()) rest.value = rest.value & solver_.known(rest.graph);
    const Bounds known = bounds(option);
    if (known.low >= target) return {&option};
    if (known.high < target) continue;
    if (!order_.empty()) {
      rated.emplace_back(order_.end() - std::ranges::find(order_, option.line), &option);
    } else {
      rated.emplace_back(solver_.priority(rest.graph, restValuesAgainstTaker(option, target)), &option);
    }
  }
  std::ranges::stable_sort(rated, std::greater(), [](const auto& pair) { return pair.first; });
  std::vector<const Option*> order;
  for (const auto& pair : rated) order.push_back(pair.second);
  return order;
}

std::optional<bool> Analysis::anyReaches(int target, const Limit& limit) {
  for (const Option* option : inOrderFor(target)) {
    if (const auto reached = reaches(*option, target, limit); reached != false) return reached;
  }
  return false;
}

bool Analysis::solveResult(const Limit& limit) {
  const auto wins = anyReaches(1, limit);
  return wins && (*wins || anyReaches(0, limit).has_value());
}

bool Analysis::solve(const Limit& limit) {
  const float guess = likelyMargin_ ? *likelyMargin_ : estimate(position_);
  while (!options_.empty() && !solved()) {
    const Bounds known = value();
    // A value that the book gives still needs a line that reaches it.
    if (!anyReaches(known.exact() ? known.low : nextTarget(known, guess), limit).has_value()) return false;
  }
  return true;
}

bool Analysis::solveLine(const Option& option, const Limit& limit) {
  const float guess = estimate(option);
  while (!bounds(option).exact()) {
    if (!reaches(option, nextTarget(bounds(option), guess), limit).has_value()) return false;
  }
  return true;
}

}  // namespace kibitzer::dots
