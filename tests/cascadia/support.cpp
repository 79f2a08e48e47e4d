#include "cascadia/support.h"

#include <stdexcept>

namespace kibitzer::cascadia {

CascadiaPosition read(std::string_view file, Purpose purpose) {
  text::Document document = text::parseDocument(text::decode(file));
  std::erase_if(document.lines, [](const text::Line& line) { return line.key == "game"; });
  return dynamic_cast<CascadiaPosition&>(*game().read(document, purpose));
}

CascadiaPosition start(std::string_view settings, uint64_t seed) {
  return dynamic_cast<CascadiaPosition&>(*game().start(text::parseDocument(settings), {seed}));
}

std::string refusal(std::string_view file, Purpose purpose) {
  try {
    read(file, purpose);
    return "accepted";
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
}

std::string warningsOf(const Position& position) {
  std::string text;
  for (const Warning& warning : position.warnings())
    text += std::to_string(warning.line) + ": " + warning.message.text(kEnglish) + '\n';
  return text;
}

int points(const PlayerScore& player, std::string_view key) {
  for (const ScoreLine& line : player.lines) {
    if (line.key == key) return line.points;
  }
  if (key != "total") throw std::logic_error("the sheet has no line " + std::string(key));
  return player.total;
}

int points(std::string_view file, std::string_view key) {
  return points(read(file, Purpose::Score).score().players.at(0), key);
}

void playBot(Position& position, const std::string& bot, uint64_t seed) {
  Effort effort;
  effort.seed = seed + position.history().size();
  effort.explain = false;
  position.play(game().makeBot({bot})->advise(position, effort).moves.at(0).move, {seed});
}

}  // namespace kibitzer::cascadia
