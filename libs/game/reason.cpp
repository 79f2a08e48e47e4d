#include "game/reason.h"

namespace kibitzer {

Reason Reason::withoutComparison() const {
  Reason alone{.idea = idea, .sentences = sentences, .places = places, .continuation = continuation, .areas = areas};
  std::erase_if(alone.sentences, [](const Sentence& sentence) { return sentence.compares; });
  return alone;
}

std::string Reason::text(Language language) const {
  std::string text;
  for (const auto& [words, compares] : sentences)
    text = (text.empty() ? words : Message("coach.sentences", {{"first", text}, {"next", words}})).text(language);
  return text;
}

}  // namespace kibitzer
