#include "solve_output.h"

#include <fmt/core.h>

#include "service/protocol/codec.h"
#include "terminal/advice_text.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

std::string playText(const Position& position, const std::vector<std::string>& play) {
  constexpr size_t kLinesARow = 12;
  std::string text = play.empty() ? "" : "Best play:";
  for (size_t index = 0; index < play.size(); ++index)
    text += (index % kLinesARow == 0 ? "\n  " : " ") + position.shown(play[index]);
  return play.empty() ? text : text + '\n';
}

}  // namespace

std::string rangeText(service::Range range) {
  return range.atLeast == range.atMost ? fmt::format("exactly {}", range.atLeast)
                                       : fmt::format("between {} and {}", range.atLeast, range.atMost);
}

void writeSolveOutput(const service::GameFile& file, const service::SolveAnswer& answer, const Arguments& arguments) {
  const render::Style style = outputStyle();
  const Position& position = *file.position;
  if (arguments.options.isOn("json"))
    return print(protocol::toLine(service::solveAnswer(file, answer, userLanguage())) + '\n');
  if (position.over()) return print(boardAndScoreText(file, style));
  const std::string work = fmt::format("Examined {} in {}.", positionsText(answer.timed.advice.examined),
                                       text::duration(answer.timed.seconds));
  print(fmt::format("{}\n{}The final margin of {} is {}.\n{}{}\n", adviceText(position, answer.timed, style),
                    answer.finished ? "" : "Stopped early. ", position.playerName(position.turn()),
                    rangeText(answer.value), playText(position, answer.play), style.paint(work, {.dim = true})));
}

}  // namespace kibitzer::cli
