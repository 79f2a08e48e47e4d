#include "service/coach/lessons.h"

#include "service/coach/coaching.h"
#include "text/words.h"

namespace kibitzer::service {

const Lesson& lessonNamed(const Game& game, std::string_view name) {
  std::vector<std::string_view> keys;
  for (const Lesson& lesson : coachOf(game).lessons()) {
    keys.push_back(lesson.key);
    if (text::lower(name) == lesson.key || name == std::to_string(keys.size())) return lesson;
  }
  throw InputError(
      Message("exercise.unknown_lesson",
              {{"game", game.title()}, {"name", text::excerpt(name)}, {"fix", text::likelyFix(name, keys)}}));
}

Exercise::Exercise(const Game& game, const Lesson& lesson, int step)
    : coach_(coachOf(game)),
      lesson_(lesson),
      step_(step),
      file_(readGameFile(lesson.steps[step].position, Purpose::Play)) {
  if (!file_.deal) file_.deal = Deal{};
}

// The teacher's search has no limit of its own, so it must never be handed a board of the client's choosing.
void Exercise::resume(std::string_view text) {
  GameFile given = readGameFile(text, Purpose::Play);
  const auto start = static_cast<int>(file_.position->history().size());
  if (positionAt(*given.position, start)->positionText() != file_.position->positionText()) {
    throw InputError(Message("exercise.other_position"));
  }
  file_.position = std::move(given.position);
}

Exercise::Answer Exercise::play(std::string_view typed) {
  Position& position = *file_.position;
  const std::string move = spelledMove(position, typed);
  Answer answer{move, coach_.teach(lesson_, step_, position, move)};
  position.play(move, *file_.deal);
  for (const std::string& reply : answer.feedback.replies) position.play(reply, *file_.deal);
  return answer;
}

std::string Exercise::hint() const { return coach_.lessonHint(lesson_, step_, *file_.position); }

}  // namespace kibitzer::service
