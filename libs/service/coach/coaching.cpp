#include "service/coach/coaching.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "service/games.h"
#include "text/words.h"

namespace kibitzer::service {

const Coach& coachOf(const Game& game) {
  if (const Coach* coach = game.coach()) return *coach;
  throw InputError(Message("game.no_coach", {{"game", game.title()}}));
}

std::span<const Game* const> coachedGames() {
  static const std::vector<const Game*> kGames = [] {
    std::vector<const Game*> coached;
    std::ranges::copy_if(games(), std::back_inserter(coached), &Game::coach);
    return coached;
  }();
  return kGames;
}

Language languageOf(const std::optional<std::string>& given, Options::Spelling spelling) {
  if (!given) return kEnglish;
  const std::string typed = text::lower(*given);
  std::vector<Message> choices;
  for (const Language language : languages()) {
    const std::string name = Message("language.english_name").text(language);
    const std::string ownName = text::lower(Message("language.name").text(language));
    if (typed == language.code || typed == text::lower(name) || typed == text::split(ownName).back()) return language;
    choices.push_back(Message::verbatim(fmt::format("{} ({})", language.code, name)));
  }
  throw OptionText{spelled("language", spelling), *given}.mustBe(anyOf(choices));
}

Language readLanguage(const Options& options) { return languageOf(options.text("language"), options.spelling()); }

Effort coachEffort(const Thinking& thinking, uint64_t seed) {
  Effort effort = thinking.effort(seed);
  effort.seconds = thinking.seconds;
  return effort;
}

std::string spelledMove(const Position& position, std::string_view typed) {
  if (position.over()) throw gameIsOver();
  const std::unique_ptr<Position> after = position.clone();
  after->play(text::decode(typed), {});
  return after->history().back().move;
}

std::unique_ptr<Position> positionAt(const Position& game, int ply) {
  std::unique_ptr<Position> position = game.clone();
  for (int64_t played = std::ssize(game.history()); played > ply; --played) position->undo();
  return position;
}

bool isNamed(const Position& position, int seat) {
  return position.playerName(seat) != Message("coach.player", {{"number", seat + 1}}).text(kEnglish);
}

std::string playerName(const Position& position, int seat, Language language) {
  return isNamed(position, seat) ? text::printable(position.playerName(seat))
                                 : Message("coach.player", {{"number", seat + 1}}).text(language);
}

}  // namespace kibitzer::service
