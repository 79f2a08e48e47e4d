#include "game/coach.h"

#include <stdexcept>

namespace kibitzer {

void Reason::add(const Message& sentence, Language language) {
  text = (text.empty() ? sentence : Message("coach.sentences", {{"first", text}, {"next", sentence}})).text(language);
}

Feedback Coach::teach(const Lesson& /*lesson*/, int /*step*/, const Position& /*position*/, std::string_view /*move*/,
                      Language /*language*/) const {
  throw std::logic_error("a coach that has lessons must override teach()");
}

std::string Coach::lessonHint(const Lesson& /*lesson*/, int /*step*/, const Position& /*position*/) const {
  throw std::logic_error("a coach that has lessons must override lessonHint()");
}

}  // namespace kibitzer
