#include "service/coach/requests.h"

#include <algorithm>

#include "service/coach/coaching.h"
#include "service/coach/insights.h"
#include "service/coach/lessons.h"
#include "service/coach/review_answer.h"
#include "service/coach/stored.h"
#include "service/games.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

Effort effortOf(const RequestContext& context) {
  const Question question = context.question();
  Effort effort = coachEffort(question.bot.thinking, question.seed);
  effort.stop = &context.stop;
  return effort;
}

protocol::Puzzle puzzleAnswer(const CheckedPuzzle& puzzle) {
  return {puzzle.id, puzzle.theme, puzzle.difficulty, puzzle.position, puzzle.answers};
}

Exercise exerciseOf(const protocol::StepRequest& request, const RequestContext& context) {
  const Game& game = gameNamed(request.game);
  const Lesson& lesson = lessonNamed(game, request.lesson);
  const auto step = static_cast<int>(checkedInteger("'step'", request.step, 1, std::ssize(lesson.steps)));
  if (!lesson.steps[step - 1].asksForMoves) throw InputError(Message("exercise.only_read", {{"step", step}}));
  Exercise exercise(game, lesson, step - 1);
  if (context.options.position) exercise.resume(*context.options.position);
  return exercise;
}

protocol::Review answerReview(const protocol::ReviewRequest& request, const RequestContext& context) {
  const GameFile file = readGameToReview(request.position);
  const Wording wording{context.language, request.translations.value_or(false)};
  const std::vector<PlayedMove> history = file.position->history();
  const bool withParts = context.options.parts.value_or(false);
  const auto addParts = [&](protocol::JudgedMove& judged, const Position& before) {
    judged.played.parts = context.partsOf(before, judged.played.move);
    judged.bestParts = context.partsOf(before, judged.best);
  };
  int done = 0;
  const ReviewedGame reviewed = reviewGame(file, effortOf(context), [&](int ply, const Judgement& judgement) {
    if (context.abandoned != nullptr && *context.abandoned) throw std::runtime_error("the client has gone");
    if (!context.sendInterim) return;
    protocol::Progress progress{++done, static_cast<int>(history.size()), ply,
                                judgedMoveAnswer(history[ply], judgement, wording)};
    if (withParts) addParts(*progress.judged, *positionAt(*file.position, ply));
    context.sendInterim(protocol::valueOf(progress));
  });
  protocol::Review answer = reviewAnswer(file, reviewed, wording);
  const std::unique_ptr<Position> earlier = file.position->clone();
  for (auto judged = answer.moves.rbegin(); withParts && earlier->undo(); ++judged) addParts(*judged, *earlier);
  if (request.report.value_or(false)) answer.report = reviewReport(file, reviewed, context.language);
  return answer;
}

protocol::Report answerReviewReport(const protocol::ReviewReportRequest& request, const RequestContext& context) {
  const GameFile file = readGameToReview(request.position);
  const ReviewedGame reviewed = restoredReview(file, request.review, context.language);
  // The client may know names that the file does not have.
  for (const protocol::ReviewedPlayer& player : request.review.players) {
    if (player.name != file.position->playerName(player.seat - 1))
      file.position->rename(player.seat - 1, text::printable(player.name));
  }
  return {reviewReport(file, reviewed, context.language)};
}

protocol::Insights answerInsights(const protocol::InsightsRequest& request, const RequestContext& context) {
  for (const protocol::Performance& game : request.games) {
    if (game.accuracy && (*game.accuracy < 0 || *game.accuracy > 1)) throw InputError(Message("insights.bad_accuracy"));
  }
  protocol::Insights answer = insightsOf(gameNamed(request.game), request.games, context.language);
  if (request.report.value_or(false))
    answer.report = insightsReport({&answer, 1}, request.name.value_or(""), "", context.language);
  return answer;
}

protocol::Lessons answerLessons(const protocol::GameRequest& request, const RequestContext& context) {
  const Language language = context.language;
  protocol::Lessons answer;
  for (const Lesson& lesson : coachOf(gameNamed(request.game)).lessons()) {
    std::vector<protocol::Step> steps;
    for (const LessonStep& step : lesson.steps)
      steps.push_back({step.text(language), std::string(step.position), step.asksForMoves, step.places.names()});
    answer.lessons.push_back({std::string(lesson.key), lesson.title(language), lesson.summary(language), steps});
  }
  return answer;
}

protocol::Feedback answerTeach(const protocol::TeachRequest& request, const RequestContext& context) {
  Exercise exercise = exerciseOf(request.step, context);
  const std::unique_ptr<Position> before = exercise.file().position->clone();
  const auto [move, feedback] = exercise.play(moveText(*before, request.move));
  return {protocol::wordOf<protocol::Outcome>(feedback.outcome), reasonAnswer(feedback.reason, {context.language}),
          protocol::SpelledMove{move, context.partsOf(*before, move)}, feedback.replies, exercise.file().text()};
}

protocol::SpelledMove answerLessonHint(const protocol::StepRequest& request, const RequestContext& context) {
  const Exercise exercise = exerciseOf(request, context);
  const std::string move = exercise.hint();
  return {move, context.partsOf(*exercise.file().position, move)};
}

protocol::Puzzles answerPuzzles(const protocol::PuzzlesRequest& request, const RequestContext& context) {
  const Game& game = gameNamed(request.game);
  const PuzzleFilter filter = PuzzleFilter::of(request.choice, std::array{&game});
  PuzzleSet set = shippedPuzzles(game);
  std::vector<protocol::Theme> themes;
  for (const Theme& theme : coachOf(game).themes()) {
    const auto count = static_cast<int>(std::ranges::count(set, theme.key, &Puzzle::theme));
    themes.push_back({std::string(theme.key), theme.title(context.language), count});
  }
  std::erase_if(set, std::not_fn(filter));
  return {themes, puzzlesAnswer(set)};
}

protocol::CheckedAnswer answerCheckAnswer(const protocol::CheckAnswerRequest& request, const RequestContext& context) {
  const CheckedPuzzle puzzle = CheckedPuzzle::of({request.puzzle.position, "", 1, request.puzzle.answers});
  const std::unique_ptr<Position> position = readGameFile(puzzle.position, Purpose::Play).position;
  const std::string typed = request.move ? moveText(*position, *request.move) : puzzle.answers.front();
  const auto [correct, move, judgement] = checkAnswer(puzzle, typed, effortOf(context));
  protocol::CheckedAnswer answer{correct,
                                 protocol::SpelledMove{move, context.partsOf(*position, move)},
                                 {},
                                 {},
                                 reasonAnswer(judgement.reason, {context.language})};
  if (!correct) {
    answer.loss = judgement.loss;
    answer.kind = kindName(judgement.kind);
  }
  return answer;
}

protocol::FoundPuzzle answerPuzzleAt(const protocol::PuzzleAtRequest& request, const RequestContext& context) {
  const GameFile file = readGameFile(request.at.position, Purpose::Play);
  const std::vector<PlayedMove> history = file.position->history();
  const bool mistake = request.mistake.value_or(false);
  if (mistake && history.empty()) throw InputError(Message("play.before_without_moves"));
  const int64_t last = std::ssize(history) - (mistake ? 1 : 0);
  const auto ply = static_cast<int>(checkedInteger("'ply'", request.at.ply.value_or(last), 0, last));
  const auto played = mistake ? std::optional(history[ply].move) : std::nullopt;
  protocol::FoundPuzzle answer;
  if (const auto puzzle = puzzleAt(*positionAt(*file.position, ply), effortOf(context), played))
    answer.puzzle = puzzleAnswer(*puzzle);
  return answer;
}

protocol::Levels answerLevels(const protocol::GameRequest& request, const RequestContext& context) {
  protocol::Levels answer;
  for (const Level& level : coachOf(gameNamed(request.game)).levels())
    answer.levels.push_back({std::string(level.bot), level.rating, level.manner(context.language)});
  return answer;
}

}  // namespace

std::vector<Handler> coachHandlers() {
  return {handler("review", answerReview).withOwnTables(),
          handler("review_report", answerReviewReport),
          handler("insights", answerInsights),
          handler("lessons", answerLessons),
          handler("teach", answerTeach).searching(),
          handler("lesson_hint", answerLessonHint).searching(),
          handler("puzzles", answerPuzzles),
          handler("check_answer", answerCheckAnswer).withOwnTables(),
          handler("puzzle_at", answerPuzzleAt).withOwnTables(),
          handler("levels", answerLevels)};
}

protocol::PuzzleList puzzlesAnswer(std::span<const CheckedPuzzle> set) {
  protocol::PuzzleList answer;
  for (const CheckedPuzzle& puzzle : set) answer.puzzles.push_back(puzzleAnswer(puzzle));
  return answer;
}

}  // namespace kibitzer::service
