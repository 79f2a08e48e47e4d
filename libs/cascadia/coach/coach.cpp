#include "cascadia/coach/coach.h"

#include <algorithm>

#include "cascadia/bots/level_bot.h"
#include "cascadia/coach/course.h"
#include "cascadia/coach/puzzles.h"
#include "cascadia/coach/reasons.h"
#include "cascadia/coach/review.h"
#include "cascadia/coach/teacher.h"
#include "cascadia/display/diagram.h"
#include "cascadia/display/picture.h"
#include "cascadia/position.h"

namespace kibitzer::cascadia {
namespace {

/// The cells on or near a board that have one of the names.
std::vector<Hex> cellsNamed(const Board& board, CellNames names, const Places& wanted) {
  constexpr int kReach = 3;
  std::vector<Hex> cells;
  for (int tile = 0; tile < board.size() && !wanted.empty(); ++tile) {
    for (int r = -kReach; r <= kReach; ++r) {
      for (int q = -kReach; q <= kReach; ++q) {
        const Hex cell = board.place(tile) + Hex{q, r};
        if (std::ranges::count(cells, cell) == 0 && wanted.has(names.spell(cell))) cells.push_back(cell);
      }
    }
  }
  return cells;
}

const Course& course() {
  static const Course kCourse = [] {
    Course made("cascadia.lesson.");
    for (const auto add : {addTurn, addCorridors, addCards, addNature, addPatience}) add(made);
    return made;
  }();
  return kCourse;
}

class CascadiaCoach final : public Coach {
 public:
  std::vector<Reason> explain(const Position& any, const Advice& advice, Language language) const override {
    std::vector<Reason> reasons;
    if (advice.moves.empty()) return reasons;
    const CascadiaPosition& position = CascadiaPosition::playable(any);
    // A bot that looks no further than the move should not have to wait for the model.
    const bool looksAhead = advice.moves.front().kind != ValueKind::Immediate;
    const std::unique_ptr<Evaluator> evaluator = looksAhead ? Model::shipped()->newEvaluator() : nullptr;
    const bool ignoresGoals = countsGoals(position.state(), Scope::Bonuses) && !advice.moves.front().win;
    Explainer explainer(position.scene(), ignoresGoals ? Goal::Base : Goal::Win, language, evaluator.get());
    bool outranked = false;
    for (const RatedMove& rated : advice.moves) {
      const Move move = position.parse(rated.move);
      reasons.push_back(explainer.reason(move, outranked));
      outranked |= move == explainer.greediest() && rated.kind != ValueKind::Immediate;
    }
    return reasons;
  }

  std::string picture(const Position& any, const render::Style& style, std::string_view markedMove,
                      const Places& places) const override {
    const auto& position = dynamic_cast<const CascadiaPosition&>(any);
    const Scene& scene = position.scene();
    if (!scene.showsMarket()) return position.picture(style, markedMove);
    return drawTable(scene, markedMove.empty() ? std::nullopt : std::optional(position.parse(markedMove)), style,
                     cellsNamed(scene.state.mover().board, scene.moverCells(), places));
  }

  std::string_view diagramSymbols() const override { return svgSymbols(); }
  std::optional<render::Diagram> diagram(const Position& any, std::string_view move,
                                         const Places& places) const override {
    const CascadiaPosition& position = CascadiaPosition::playable(any);
    return diagramOf(position.scene(), position.parse(move), places);
  }

  Review review(const Position& game, const Effort& effort, Language language,
                const Progress& progress) const override {
    return reviewGame(CascadiaPosition::playable(game).record(), effort, language, progress);
  }

  std::span<const Theme> themes() const override { return puzzleThemes(); }

  std::optional<Puzzle> puzzleAt(const Position& position, const Effort& effort) const override {
    return puzzleOf(CascadiaPosition::playable(position).scene(), effort);
  }

  std::span<const Lesson> lessons() const override { return course().lessons(); }

  Feedback teach(const Lesson& lesson, int step, const Position& any, std::string_view move,
                 Language language) const override {
    const CascadiaPosition& position = CascadiaPosition::playable(any);
    return answerMove(course().taskOf(lesson, step), position.scene(), position.parse(move), language);
  }

  std::string lessonHint(const Lesson& lesson, int step, const Position& any) const override {
    const CascadiaPosition& position = CascadiaPosition::playable(any);
    if (position.over()) throw InputError(Message("cascadia.teacher.step_over"));
    return position.spell(hintFor(course().taskOf(lesson, step), position.state()));
  }

  std::span<const Level> levels() const override { return botLevels(); }
};

}  // namespace

const Coach& cascadiaCoach() {
  static const CascadiaCoach coach;
  return coach;
}

}  // namespace kibitzer::cascadia
