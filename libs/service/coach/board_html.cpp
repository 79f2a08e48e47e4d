#include "service/coach/board_html.h"

#include <fmt/core.h>

#include "game/game.h"
#include "render/html.h"

namespace kibitzer::service {

std::string boardHtml(const Position& position, std::string_view move, const Places& places,
                      std::string_view description) {
  const Coach* coach = position.game().coach();
  const auto diagram = coach != nullptr ? coach->diagram(position, move, places) : std::nullopt;
  return diagram ? diagram->svg(description) : render::preformatted(position.picture({}, move));
}

std::string symbolsHtml(const Game& game) {
  if (game.coach() == nullptr) return "";
  return fmt::format(
      "<div style=\"position: absolute; width: 0; height: 0; overflow: hidden\" aria-hidden=\"true\">{}</div>\n",
      game.coach()->diagramSymbols());
}

}  // namespace kibitzer::service
