#include "board_picture.h"

#include "service/coach/coaching.h"

namespace kibitzer::cli {

BoardPicture::BoardPicture(const service::Options& options) {
  if (const auto path = options.text("svg"))
    file_.emplace(*path, kBoardOutput, std::vector{options.text("FILE").value_or("")});
}

void BoardPicture::write(const Position& position, std::string_view move) const {
  if (!file_) return;
  const Coach& coach = service::coachOf(position.game());
  const std::optional<render::Diagram> diagram = coach.diagram(position, move, {});
  if (!diagram) throw InputError(Message("output.no_diagram", {{"game", position.game().title()}}));
  file_->write(diagram->svgFile(position.game().title(), coach.diagramSymbols()));
}

}  // namespace kibitzer::cli
