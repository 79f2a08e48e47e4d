#include "service/coach/requests.h"
#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "service/coach/coaching.h"
#include "service/coach/lessons.h"
#include "service/coach/review.h"
#include "service/coach/stored.h"
#include "service/games.h"

namespace kibitzer::service {
namespace {

const Game& gameOf(const Job& job) { return gameNamed(job.required("game", "dots or cascadia")); }

Language languageOf(const Job& job) { return job.engine.question(job.options).language; }

/// Within what the engine's owner admits.
Effort effortOf(const Job& job) {
  const Question question = job.engine.question(job.options);
  Effort effort = coachEffort(question.bot.thinking, question.seed);
  effort.stop = &job.stop;
  return effort;
}

Json numbers(const std::vector<double>& values) {
  Json list = Json::array();
  for (const double value : values) list.push_back(number(value));
  return list;
}

std::string gradeKey(Grade grade) {
  constexpr std::array kKeys{"forced", "best", "good", "inaccuracy", "mistake", "blunder"};
  return kKeys[static_cast<size_t>(grade)];
}

Json moveJson(const PlayedMove& played, const Judgement& judgement) {
  Json json;
  json["player"] = played.player + 1;
  json["move"] = played.move;
  json["best"] = judgement.best;
  json["loss"] = number(judgement.loss);
  json["kind"] = kindName(judgement.kind);
  json["noise"] = number(judgement.noise);
  json["grade"] = gradeKey(judgement.grade);
  json["accuracy"] = number(judgement.accuracy);
  json["changes_result"] = judgement.changesResult;
  json["standings"] = numbers(judgement.standings);
  addReason(judgement.reason, json);
  if (judgement.better) addReason(*judgement.better, json["better"]);
  return json;
}

Json playerJson(const Position& game, const PlayerSummary& player) {
  Json json;
  json["seat"] = player.seat + 1;
  json["name"] = game.playerName(player.seat);
  json["total"] = player.total;
  json["accuracy"] = player.accuracy ? number(*player.accuracy) : Json();
  json["judged"] = player.judged;
  json["loss"] = number(player.loss);
  for (const Grade grade : kGrades) json["grades"][gradeKey(grade)] = player.movesOf(grade);
  if (player.breakdown) {
    Json& breakdown = json["fortune"];
    breakdown["expected"] = number(player.breakdown->expected);
    breakdown["luck"] = number(player.breakdown->luck);
    breakdown["lost"] = number(player.breakdown->lost);
    breakdown["score"] = number(player.breakdown->score);
  }
  return json;
}

Json reviewJson(const GameFile& file, const ReviewedGame& reviewed) {
  Json json;
  json["game"] = file.position->game().name();
  json["over"] = file.over();
  json["seed"] = reviewed.seed;
  json["examined"] = reviewed.examined;
  json["seconds"] = number(reviewed.seconds);
  json["standings"] = numbers(reviewed.standings);
  json["zero_sum"] = reviewed.zeroSum();
  json["moves"] = Json::array();
  for (size_t ply = 0; ply < reviewed.moves.size(); ++ply) {
    json["moves"].push_back(moveJson(reviewed.history[ply], reviewed.moves[ply]));
  }
  json["players"] = Json::array();
  for (const PlayerSummary& player : reviewed.players) json["players"].push_back(playerJson(*file.position, player));
  json["turning_points"] = reviewed.turningPoints;
  json["warnings"] = toJson(file.warnings());
  return json;
}

Json lessonJson(const Lesson& lesson, Language language) {
  Json json;
  json["key"] = lesson.key;
  json["title"] = lesson.title(language);
  json["summary"] = lesson.summary(language);
  for (const LessonStep& step : lesson.steps) {
    Json& entry = json["steps"].emplace_back();
    entry["text"] = step.text(language);
    entry["position"] = step.position;
    entry["asks"] = step.asksForMoves;
    entry["places"] = step.places.names();
  }
  return json;
}

Exercise exerciseOf(const Job& job) {
  const Game& game = gameOf(job);
  const Lesson& lesson = lessonNamed(game, job.required("lesson", "the key of a lesson"));
  job.required("step", "its number in the lesson, from 1");
  const auto step = static_cast<int>(*job.options.integer("step", 1, std::ssize(lesson.steps)));
  if (!lesson.steps[step - 1].asksForMoves)
    throw InputError(fmt::format("step {} is only read: it takes no move", step));
  Exercise exercise(game, lesson, step - 1);
  if (const auto position = job.options.text("position")) exercise.resume(*position);
  return exercise;
}

Json puzzleJson(const CheckedPuzzle& puzzle) {
  Json json;
  json["id"] = puzzle.id;
  json["theme"] = puzzle.theme;
  json["difficulty"] = puzzle.difficulty;
  json["position"] = puzzle.position;
  json["answers"] = puzzle.answers;
  return json;
}

CheckedPuzzle puzzleOf(const Job& job) {
  job.required("puzzle", "one from puzzles or puzzle_at");
  const Json given = job.structure("puzzle", Json::object());
  Puzzle puzzle;
  try {
    given.at("position").get_to(puzzle.position);
    given.at("answers").get_to(puzzle.answers);
  } catch (const Json::exception&) {
    throw job.options.mustBe("puzzle", "an object with a position and a list of answers");
  }
  return CheckedPuzzle::of(puzzle);
}

}  // namespace

std::string reviewLine(const GameFile& file, const ReviewedGame& reviewed) {
  return toLine(reviewJson(file, reviewed));
}

std::string puzzlesLine(std::span<const CheckedPuzzle> set) {
  Json json;
  json["puzzles"] = Json::array();
  for (const CheckedPuzzle& puzzle : set) json["puzzles"].push_back(puzzleJson(puzzle));
  return toLine(json);
}

Json answerReview(const Job& job) {
  const GameFile file = job.file(Purpose::Play);
  const bool wantsReport = job.options.isOn("report");
  const ReviewedGame reviewed = reviewGame(file, effortOf(job), languageOf(job), [&](int done, int total) {
    job.throwIfAbandoned();
    if (job.interim) job.interim({{"done", done}, {"total", total}});
  });
  Json json = reviewJson(file, reviewed);
  if (wantsReport) json["report"] = reviewReport(file, reviewed, languageOf(job));
  return json;
}

Json answerLessons(const Job& job) {
  const Language language = languageOf(job);
  Json json;
  json["lessons"] = Json::array();
  for (const Lesson& lesson : coachOf(gameOf(job)).lessons()) json["lessons"].push_back(lessonJson(lesson, language));
  return json;
}

Json answerTeach(const Job& job) {
  constexpr std::array kOutcomes{"go_on", "passed", "try_again"};
  Exercise exercise = exerciseOf(job);
  const auto [move, feedback] = exercise.play(job.required("move", "a legal move"), languageOf(job));
  Json json;
  json["outcome"] = kOutcomes[static_cast<size_t>(feedback.outcome)];
  addReason(feedback.reason, json);
  json["move"] = move;
  json["replies"] = feedback.replies;
  json["position"] = exercise.file().text();
  return json;
}

Json answerLessonHint(const Job& job) { return {{"move", exerciseOf(job).hint()}}; }

Json answerPuzzles(const Job& job) {
  const Game& game = gameOf(job);
  const Language language = languageOf(job);
  const PuzzleFilter filter = PuzzleFilter::read(job.options, std::array{&game});
  const PuzzleSet set = shippedPuzzles(game);
  Json json;
  json["themes"] = Json::array();
  for (const Theme& theme : coachOf(game).themes()) {
    Json& entry = json["themes"].emplace_back();
    entry["key"] = theme.key;
    entry["title"] = theme.title(language);
    entry["count"] = std::ranges::count(set, theme.key, &Puzzle::theme);
  }
  json["puzzles"] = Json::array();
  for (const CheckedPuzzle& puzzle : set) {
    if (filter(puzzle)) json["puzzles"].push_back(puzzleJson(puzzle));
  }
  return json;
}

Json answerCheckAnswer(const Job& job) {
  const CheckedPuzzle puzzle = puzzleOf(job);
  const std::string move = job.options.text("move").value_or(puzzle.answers.front());
  const CheckedAnswer answer = checkAnswer(puzzle, move, effortOf(job), languageOf(job));
  Json json;
  json["correct"] = answer.correct;
  json["move"] = answer.move;
  if (!answer.correct) {
    json["loss"] = number(answer.judgement.loss);
    json["kind"] = kindName(answer.judgement.kind);
  }
  addReason(answer.judgement.reason, json);
  return json;
}

Json answerPuzzleAt(const Job& job) {
  const GameFile file = job.file(Purpose::Play);
  const int64_t played = std::ssize(file.position->history());
  const auto ply = static_cast<int>(job.options.integer("ply", 0, played).value_or(played));
  const std::optional<CheckedPuzzle> puzzle = puzzleAt(*positionAt(*file.position, ply), effortOf(job));
  Json json;
  json["puzzle"] = puzzle ? puzzleJson(*puzzle) : Json();
  return json;
}

Json answerLevels(const Job& job) {
  const Language language = languageOf(job);
  Json json;
  json["levels"] = Json::array();
  for (const Level& level : coachOf(gameOf(job)).levels()) {
    Json& entry = json["levels"].emplace_back();
    entry["bot"] = level.bot;
    entry["rating"] = level.rating;
    entry["manner"] = level.manner(language);
  }
  return json;
}

}  // namespace kibitzer::service
