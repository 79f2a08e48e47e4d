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

class DotsCoach final : public Coach {
 public:
  std::vector<Reason> explain(const Position& position, const Advice& advice, Language language) const override {
    const Board& board = boardOf(position);
    Explainer explainer(board, language);
    std::vector<Reason> reasons;
    for (const RatedMove& rated : advice.moves) {
      reasons.push_back(explainer.reason(readLine(board, rated.move), provedMargin(rated)));
    }
    if (!advice.opinion && !reasons.empty()) reasons.front().add(Message("dots.reason.no_opinion"), language);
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
    return diagramOf(boardOf(position), readLine(boardOf(position), move), places, notationOf(position));
  }

  Review review(const Position& game, const Effort& effort, Language language,
                const Progress& progress) const override {
    return reviewGame(dynamic_cast<const DotsPosition&>(game).record(), effort, language, progress);
  }

  std::span<const Theme> themes() const override { return puzzleThemes(); }
  std::optional<Puzzle> puzzleAt(const Position& position, const Effort& effort) const override {
    return findPuzzle(boardOf(position), effort);
  }

  std::span<const Lesson> lessons() const override { return course().lessons(); }
  Feedback teach(const Lesson& lesson, int step, const Position& position, std::string_view move,
                 Language language) const override {
    const Board& board = boardOf(position);
    Feedback feedback = answerLearner(course().taskOf(lesson, step), board, readLine(board, move), language);
    if (feedback.outcome == Feedback::Outcome::Passed)
      feedback.reason.add(Message(lesson.steps[step].code + ".passed"), language);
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
