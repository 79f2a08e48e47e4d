#include "coach/tutor.h"

#include "service/coach/coaching.h"
#include "terminal/console.h"
#include "terminal/views.h"

namespace kibitzer::cli {

Tutor::Tutor(Language language) : language_(language), style_(outputStyle()) {}

void Tutor::tell(std::string_view prose) const { print(paragraph(prose)); }

void Tutor::heading(std::string_view title, std::string_view aside) const {
  print(fmt::format("\n{}  {}\n", style_.paint(title, {.bold = true}), style_.paint(aside, {.dim = true})));
}

void Tutor::judge(bool right, const text::Phrase& verdict, std::string_view reason) const {
  print(fmt::format("{}\n{}", style_.paint(verdict(language_), paintOf(right ? Grade::Best : Grade::Mistake)),
                    paragraph(reason, 2)));
}

bool Tutor::askForMove(const Position& position, const Places& places, std::vector<Prompt::Word> words,
                       const text::Phrase& help, std::function<void(const std::string&)> play) {
  words.push_back({{"help", "?"}, [&] {
                     print(fmt::format("{}\n", position.game().moveHelp()));
                     say(help);
                     return Prompt::Next::AskAgain;
                   }});
  return prompt_.askForMove({position, service::playerName(position, position.turn(), language_),
                             tintedPicture(position, style_, "", places), std::move(words), std::move(play)});
}

bool Tutor::pause() {
  return prompt_.askForWord(text::Phrase{"Enter to go on", "Enter untuk lanjut"}(language_)).has_value();
}

}  // namespace kibitzer::cli
