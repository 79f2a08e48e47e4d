#include <fmt/core.h>
#include <algorithm>

#include "coach/dialogue.h"
#include "coach/progress_store.h"
#include "flags.h"
#include "service/coach/coaching.h"
#include "service/coach/lessons.h"
#include "service/games.h"
#include "terminal/console.h"
#include "terminal/views.h"

namespace kibitzer::cli {
namespace {

using Outcome = Feedback::Outcome;

std::string keyOf(const Game& game, const Lesson& lesson) { return fmt::format("{}/{}", game.name(), lesson.key); }

std::vector<int> stepsLeft(const service::Progress& progress, const Game& game, const Lesson& lesson) {
  const auto done = progress.stepsDone.find(keyOf(game, lesson));
  std::vector<int> left;
  for (int step = 0; step < std::ssize(lesson.steps); ++step) {
    if (done == progress.stepsDone.end() || !done->second.contains(step)) left.push_back(step);
  }
  return left;
}

const Lesson* firstUnfinished(const Game& game) {
  const service::Progress progress = progress_store::progress();
  for (const Lesson& lesson : service::coachOf(game).lessons()) {
    if (!stepsLeft(progress, game, lesson).empty()) return &lesson;
  }
  return nullptr;
}

void suggestNext(const Game& game, Language language) {
  const Lesson* next = firstUnfinished(game);
  const std::string command =
      next != nullptr ? fmt::format("learn {} {}", game.name(), next->key) : fmt::format("practise {}", game.name());
  print(Message("learn.next", {{"command", command}}).text(language) + '\n');
}

std::string lessonsText(const Game& game, Language language) {
  const render::Style style = outputStyle();
  std::string lines = style.paint(game.title(), {.bold = true}) + '\n';
  const service::Progress progress = progress_store::progress();
  int number = 0;
  for (const Lesson& lesson : service::coachOf(game).lessons()) {
    const size_t left = stepsLeft(progress, game, lesson).size();
    const std::string mark = left == 0 ? "x" : left < lesson.steps.size() ? "-" : " ";
    lines += fmt::format("{:>3} [{}] {}  {}\n{}", ++number, mark, lesson.title(language),
                         style.paint(lesson.key, {.dim = true}), paragraph(lesson.summary(language), 8));
  }
  return lines;
}

/// One lesson: the steps that the learner has not done yet, or all of them again.
class LessonRun {
 public:
  LessonRun(const Game& game, const Lesson& lesson, Language language)
      : game_(game), lesson_(lesson), dialogue_(language) {}

  void run(std::optional<int> firstStep) {
    // Read even if a step is given, so that a damaged file is refused before the lesson and not after its first step.
    service::Progress progress = progress_store::progress();
    std::vector<int> steps = stepsLeft(progress, game_, lesson_);
    if (firstStep || steps.empty()) {
      steps = stepsLeft({}, game_, lesson_);
      steps.erase(steps.begin(), steps.begin() + firstStep.value_or(0));
    }
    dialogue_.say(Message("learn.help"));
    const bool reachedEnd = std::ranges::all_of(
        steps, [&](int step) { return take(step, progress) && (step == steps.back() || dialogue_.pause()); });
    if (reachedEnd) sumUp(stepsLeft(progress, game_, lesson_).size());
    suggestNext(game_, dialogue_.language());
  }

 private:
  /// False if the learner leaves. A step that is done goes into `progress` too, since saving may fail.
  bool take(int step, service::Progress& progress) {
    dialogue_.heading(lesson_.title(dialogue_.language()), fmt::format("{}/{}", step + 1, lesson_.steps.size()));
    dialogue_.tell(lesson_.steps[step].text(dialogue_.language()));
    skipped_ = false;
    if (!lesson_.steps[step].asksForMoves) {
      show(step);
    } else if (!practise(step)) {
      return false;
    }
    if (skipped_) return true;
    const auto markDone = [&](service::Progress& each) { each.stepsDone[keyOf(game_, lesson_)].insert(step); };
    markDone(progress);
    progress_store::update(markDone);
    return true;
  }

  void sumUp(size_t left) const {
    const Language language = dialogue_.language();
    dialogue_.heading(left == 0 ? Message("learn.done").text(language)
                                : Message("learn.steps_left", {{"count", left}}).text(language),
                      "");
  }

  void show(int step) const {
    if (lesson_.steps[step].position.empty()) return;
    const service::Exercise exercise(game_, lesson_, step);
    print('\n' + tintedPicture(*exercise.file().position, dialogue_.style(), "", lesson_.steps[step].places) + '\n');
  }

  /// False if the learner leaves.
  bool practise(int step) {
    while (true) {
      service::Exercise exercise(game_, lesson_, step);
      Places places = lesson_.steps[step].places;
      std::optional<Outcome> outcome = Outcome::GoOn;
      for (; outcome == Outcome::GoOn && !exercise.file().over(); places = {}) outcome = takeTurn(exercise, places);
      if (outcome != Outcome::TryAgain) return outcome.has_value();
    }
  }

  /// Nothing if the learner leaves.
  std::optional<Outcome> takeTurn(service::Exercise& exercise, const Places& places) {
    const Position& position = *exercise.file().position;
    Outcome outcome = Outcome::GoOn;
    bool failed = false;
    const auto again = [&] {
      outcome = Outcome::TryAgain;
      return Prompt::Next::Done;
    };
    const auto skip = [&] {
      outcome = Outcome::Passed;
      skipped_ = true;
      return Prompt::Next::Done;
    };
    const auto hint = [&] {
      const std::string move = exercise.hint();
      dialogue_.say(Message("learn.hint", {{"move", move}}));
      return Prompt::Next::AskAgain;
    };
    const auto play = [&](const std::string& typed) {
      const Feedback feedback = exercise.play(typed).feedback;
      tell(feedback, position);
      outcome = feedback.outcome;
      failed = outcome == Outcome::TryAgain;
    };
    const bool stays =
        dialogue_.askForMove(position, places, {{{"hint", "h"}, hint}, {{"again", "undo"}, again}, {{"skip"}, skip}},
                             Message("learn.help"), play);
    return stays && (!failed || dialogue_.pause()) ? std::optional(outcome) : std::nullopt;
  }

  void tell(const Feedback& feedback, const Position& after) const {
    const std::string reason = feedback.reason.text(dialogue_.language());
    if (feedback.outcome == Outcome::GoOn) {
      if (!reason.empty()) print(paragraph(reason, 2));
    } else {
      const bool passed = feedback.outcome == Outcome::Passed;
      dialogue_.judge(passed, passed ? Message("learn.passed") : Message("learn.try_again"), reason);
    }
    std::string replies;
    for (const std::string& reply : feedback.replies) replies += (replies.empty() ? "" : ", ") + reply;
    if (!replies.empty()) dialogue_.say(Message("learn.replies", {{"moves", replies}}));
    if (feedback.outcome != Outcome::GoOn) {
      print('\n' + tintedPicture(after, dialogue_.style(), "", feedback.reason.places) + '\n');
    }
  }

  const Game& game_;
  const Lesson& lesson_;
  Dialogue dialogue_;
  bool skipped_ = false;
};

Exit runLearn(const Arguments& arguments) {
  const service::Options& options = arguments.options;
  const Language language = service::readLanguage(options);
  const Game* named = options.has("GAME") ? &service::gameNamed(*options.text("GAME")) : nullptr;
  if (const auto name = options.text("LESSON")) {
    const Lesson& lesson = service::lessonNamed(*named, *name);
    const std::optional<int64_t> step = options.integer("step", 1, std::ssize(lesson.steps));
    LessonRun(*named, lesson, language).run(step ? std::optional<int>(*step - 1) : std::nullopt);
    return Exit::Done;
  }
  if (options.has("step")) throw InputError(Message("learn.step_without_lesson"));
  for (const Game* game : service::coachedGames()) {
    if (named != nullptr && game != named) continue;
    print(lessonsText(*game, language) + '\n');
    suggestNext(*game, language);
    if (named == nullptr && game != service::coachedGames().back()) print("\n");
  }
  return Exit::Done;
}

}  // namespace

Command learnCommand() {
  return {"learn",
          "List the lessons, or take one",
          {{"GAME", "", flags::gameNames()},
           {"LESSON", "", "Its name or number in the list"},
           {"--step", "N", "Start at this step (default: where you left off)"}},
          {"learn dots 1", "learn", "learn cascadia 2 --language id"},
          runLearn};
}

}  // namespace kibitzer::cli
