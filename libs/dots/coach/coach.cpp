#include "dots/coach/coach.h"

#include <algorithm>

#include "dots/bots/levels.h"
#include "dots/coach/lessons.h"
#include "dots/coach/puzzles.h"
#include "dots/coach/reasons.h"
#include "dots/coach/review.h"
#include "dots/coach/teacher.h"
#include "dots/display/diagram.h"
#include "dots/display/picture.h"
#include "dots/notation/notation.h"
#include "dots/position.h"

namespace kibitzer::dots {
namespace {

std::optional<Bounds> provedMargin(const RatedMove& rated) {
  const int value = static_cast<int>(rated.value);
  if (rated.kind == ValueKind::Exact) return Bounds{value, value};
  if (rated.kind == ValueKind::AtLeast) return Bounds{value, kUnbounded};
  if (rated.kind == ValueKind::AtMost) return Bounds{-kUnbounded, value};
  return std::nullopt;
}

KnownLine knownOf(const Board& board, const RatedMove& rated, bool opinion) {
  KnownLine known{readLine(board, rated.move), provedMargin(rated)};
  if (rated.kind == ValueKind::Estimate && opinion) known.estimate = rated.value;
  known.continuation = readLines(board, rated.continuation);
  return known;
}

/// What the best line is set beside: one that was asked about, or else one that is worse, or else the next.
const RatedMove* foilOfTheBest(const Advice& advice) {
  const RatedMove& best = advice.moves.front();
  const auto asked =
      std::ranges::find_if(advice.asked, [&](const RatedMove& rated) { return rated.move != best.move; });
  if (asked != advice.asked.end()) return &*asked;
  const auto worse = std::ranges::find_if(advice.moves, [&](const RatedMove& rated) {
    return rated.value <= best.value - 1 && !rated.continuation.empty();
  });
  return worse != advice.moves.end() ? &*worse : advice.moves.size() > 1 ? &advice.moves[1] : nullptr;
}

/// In reviews of their games, as `scripts/measure-coach levels` measures it.
constexpr std::array kAccuracyOfLevels{0.71, 0.77, 0.83, 0.87, 0.91, 0.95, 0.98, 0.993};

class DotsCoach final : public Coach {
 public:
  Reasons explain(const Position& position, const Advice& advice, const Effort& /*effort*/) const override {
    if (advice.moves.empty()) return {};
    const Board& board = boardOf(position);
    Explainer explainer(board);
    const auto reasonOf = [&](const RatedMove& rated) {
      const KnownLine known = knownOf(board, rated, advice.opinion);
      Reason reason = explainer.reason(known);
      const bool best = rated.move == advice.moves.front().move;
      if (const RatedMove* other = best ? foilOfTheBest(advice) : advice.moves.data())
        tellDifference(board, known, knownOf(board, *other, advice.opinion), position.shown(other->move), reason);
      if (best && !advice.opinion) reason.add(Message("dots.reason.no_opinion"));
      return reason;
    };
    Reasons reasons;
    std::ranges::transform(advice.moves, std::back_inserter(reasons.moves), reasonOf);
    std::ranges::transform(advice.asked, std::back_inserter(reasons.asked), reasonOf);
    return reasons;
  }

  std::string picture(const Position& position, const render::Style& style, std::string_view markedMove,
                      const Places& places) const override {
    const Board& board = boardOf(position);
    std::vector<int> tinted;
    for (int box = 0; box < board.grid().dots(); ++box) {
      if (places.has(dotName(board.grid(), box))) tinted.push_back(box);
    }
    const auto marked = markedMove.empty() ? std::nullopt : std::optional(readLine(board, markedMove));
    return labelledBoard(board, style, marked, tinted, position.turnKnown(), notationOf(position));
  }

  std::string_view diagramSymbols() const override { return svgSymbols(); }
  std::optional<render::Diagram> diagram(const Position& position, std::string_view move,
                                         const Places& places) const override {
    const auto marked = move.empty() ? std::nullopt : std::optional(readLine(boardOf(position), move));
    return diagramOf(boardOf(position), marked, places, notationOf(position));
  }

  Review review(const Position& game, const Effort& effort, const Judged& judged) const override {
    return reviewGame(dynamic_cast<const DotsPosition&>(game), effort, judged);
  }

  std::optional<int> rating(double accuracy) const override { return ratingOfAccuracy(accuracy, kAccuracyOfLevels); }

  std::span<const Theme> themes() const override { return puzzleThemes(); }
  std::optional<Puzzle> puzzleAt(const Position& position, const Effort& effort,
                                 const std::optional<std::string>& played) const override {
    return findPuzzle(boardOf(position), effort, played.has_value());
  }

  std::span<const Lesson> lessons() const override { return course().lessons(); }
  Feedback teach(const Lesson& lesson, int step, const Position& position, std::string_view move) const override {
    const Board& board = boardOf(position);
    Feedback feedback = answerLearner(course().taskOf(lesson, step), board, readLine(board, move));
    if (feedback.outcome == Feedback::Outcome::Passed)
      feedback.reason.add(Message(lesson.steps[step].code + ".passed"));
    return feedback;
  }
  std::string lessonHint(const Lesson& lesson, int step, const Position& position) const override {
    const Board& board = boardOf(position);
    return lineName(board.grid(), hintFor(course().taskOf(lesson, step), board));
  }

  std::span<const Level> levels() const override { return dots::levels(); }
};

}  // namespace

const Coach& coach() {
  static const DotsCoach kCoach;
  return kCoach;
}

}  // namespace kibitzer::dots
