#include "service/coach/requests.h"

#include <algorithm>

#include "service/coach/coaching.h"
#include "service/coach/lessons.h"
#include "service/coach/stored.h"
#include "service/games.h"

namespace kibitzer::service {
namespace {

Effort effortOf(const RequestContext& context) {
  const Question question = context.question();
  Effort effort = coachEffort(question.bot.thinking, question.seed);
  effort.stop = &context.stop;
  return effort;
}

protocol::Reason reasonAnswer(const Reason& reason) { return {reason.text, reason.idea, reason.places.names()}; }

protocol::JudgedMove judgedMoveAnswer(const PlayedMove& played, const Judgement& judgement) {
  return {.played = protocol::Played{played.player + 1, played.move},
          .best = judgement.best,
          .bestParts = {},
          .loss = judgement.loss,
          .kind = kindName(judgement.kind),
          .noise = judgement.noise,
          .grade = protocol::wordOf<protocol::Grade>(judgement.grade),
          .accuracy = judgement.accuracy,
          .changesResult = judgement.changesResult,
          .standings = judgement.standings,
          .reason = reasonAnswer(judgement.reason),
          .better = judgement.better ? std::optional(reasonAnswer(*judgement.better)) : std::nullopt};
}

protocol::ReviewedPlayer reviewedPlayerAnswer(const Position& game, const PlayerSummary& player) {
  protocol::ReviewedPlayer answer{.seat = player.seat + 1,
                                  .name = game.playerName(player.seat),
                                  .total = player.total,
                                  .accuracy = {player.accuracy},
                                  .judged = player.judged,
                                  .loss = player.loss};
  for (const Grade grade : kGrades)
    answer.grades.emplace_back(protocol::wordOf<protocol::Grade>(grade), player.movesOf(grade));
  if (const auto& parts = player.breakdown) answer.fortune = {parts->expected, parts->luck, parts->lost, parts->score};
  return answer;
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
  const GameFile file = readGameFile(request.position, Purpose::Play);
  const ReviewedGame reviewed = reviewGame(file, effortOf(context), context.language, [&](int done, int total) {
    if (context.abandoned != nullptr && *context.abandoned) throw std::runtime_error("the client has gone");
    const protocol::Progress progress{done, total};
    if (context.sendInterim) context.sendInterim(protocol::valueOf(progress));
  });
  protocol::Review answer = reviewAnswer(file, reviewed, context.language);
  if (context.options.parts.value_or(false)) {
    const std::unique_ptr<Position> earlier = file.position->clone();
    for (auto judged = answer.moves.rbegin(); earlier->undo(); ++judged) {
      judged->played.parts = context.partsOf(*earlier, judged->played.move);
      judged->bestParts = context.partsOf(*earlier, judged->best);
    }
  }
  if (request.report.value_or(false)) answer.report = reviewReport(file, reviewed, context.language);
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
  const auto [move, feedback] = exercise.play(context.moveText(*before, request.move), context.language);
  return {protocol::wordOf<protocol::Outcome>(feedback.outcome), reasonAnswer(feedback.reason),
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
  const std::string typed = request.move ? context.moveText(*position, *request.move) : puzzle.answers.front();
  const auto [correct, move, judgement] = checkAnswer(puzzle, typed, effortOf(context), context.language);
  protocol::CheckedAnswer answer{
      correct, protocol::SpelledMove{move, context.partsOf(*position, move)}, {}, {}, reasonAnswer(judgement.reason)};
  if (!correct) {
    answer.loss = judgement.loss;
    answer.kind = kindName(judgement.kind);
  }
  return answer;
}

protocol::FoundPuzzle answerPuzzleAt(const protocol::PlyRequest& request, const RequestContext& context) {
  const GameFile file = readGameFile(request.position, Purpose::Play);
  const int64_t played = std::ssize(file.position->history());
  const auto ply = static_cast<int>(checkedInteger("'ply'", request.ply.value_or(played), 0, played));
  protocol::FoundPuzzle answer;
  if (const auto puzzle = puzzleAt(*positionAt(*file.position, ply), effortOf(context)))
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
          handler("lessons", answerLessons),
          handler("teach", answerTeach),
          handler("lesson_hint", answerLessonHint),
          handler("puzzles", answerPuzzles),
          handler("check_answer", answerCheckAnswer).withOwnTables(),
          handler("puzzle_at", answerPuzzleAt).withOwnTables(),
          handler("levels", answerLevels)};
}

protocol::Review reviewAnswer(const GameFile& file, const ReviewedGame& reviewed, Language language) {
  protocol::Review answer{.game = std::string(file.position->game().name()),
                          .over = file.over(),
                          .seed = reviewed.seed,
                          .examined = reviewed.examined,
                          .seconds = reviewed.seconds,
                          .standings = reviewed.standings,
                          .zeroSum = reviewed.zeroSum(),
                          .turningPoints = reviewed.turningPoints,
                          .warnings = warningTexts(file.warnings(), language)};
  for (size_t ply = 0; ply < reviewed.moves.size(); ++ply)
    answer.moves.push_back(judgedMoveAnswer(reviewed.history[ply], reviewed.moves[ply]));
  for (const PlayerSummary& player : reviewed.players)
    answer.players.push_back(reviewedPlayerAnswer(*file.position, player));
  return answer;
}

protocol::PuzzleList puzzlesAnswer(std::span<const CheckedPuzzle> set) {
  protocol::PuzzleList answer;
  for (const CheckedPuzzle& puzzle : set) answer.puzzles.push_back(puzzleAnswer(puzzle));
  return answer;
}

}  // namespace kibitzer::service
