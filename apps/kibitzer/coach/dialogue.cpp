#include "coach/dialogue.h"
#include <fmt/core.h>

#include "service/coach/coaching.h"
#include "terminal/console.h"
#include "terminal/views.h"

namespace kibitzer::cli {

Dialogue::Dialogue(Language language) : language_(language), style_(outputStyle()) {}

void Dialogue::tell(std::string_view prose) const { print(paragraph(prose)); }

void Dialogue::heading(std::string_view title, std::string_view aside) const {
  print(fmt::format("\n{}  {}\n", style_.paint(title, {.bold = true}), style_.paint(aside, {.dim = true})));
}

void Dialogue::judge(bool right, const Message& outcome, std::string_view reason) const {
  print(fmt::format("{}\n{}", style_.paint(outcome.text(language_), paintOf(right ? Grade::Best : Grade::Mistake)),
                    paragraph(reason, 2)));
}

bool Dialogue::askForMove(const Position& position, const Places& places, std::vector<Prompt::Word> words,
                          const Message& help, std::function<void(const std::string&)> play) {
  words.push_back({{"help", "?"}, [&] {
                     print(fmt::format("{}\n", position.game().moveHelp()));
                     say(help);
                     return Prompt::Next::AskAgain;
                   }});
  return prompt_.askForMove({position, service::playerName(position, position.turn(), language_),
                             tintedPicture(position, style_, "", places), std::move(words), std::move(play)});
}

bool Dialogue::pause() { return prompt_.askForWord(Message("coach.go_on").text(language_)).has_value(); }

}  // namespace kibitzer::cli
