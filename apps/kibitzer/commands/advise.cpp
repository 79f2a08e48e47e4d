#include "service/advise.h"

#include <fmt/core.h>

#include "board_picture.h"
#include "command.h"
#include "flags.h"
#include "input.h"
#include "match/outside/outside_bot.h"
#include "service/protocol/codec.h"
#include "terminal/advice_text.h"
#include "terminal/console.h"
#include "terminal/views.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

Exit runAdvise(const Arguments& arguments) {
  const service::Question question = service::Question::read(arguments.options);
  const std::string path = *arguments.options.text("FILE");
  service::GameFile file = loadGameFile(path, arguments.options, Purpose::Play);
  if (arguments.options.has("before")) file.rewindToBefore(arguments.options.at("before"));
  const std::unique_ptr<Bot> bot = match::makeAnyBot(file.position->game(), question.bot);
  const BoardPicture picture(arguments.options);
  Effort effort = question.effort();
  effort.asked = service::askedMoves(file, arguments.list("move"));
  effort.stop = &catchInterrupt();
  service::TimedAdvice timed = service::advise(file, *bot, effort);
  // The coach builds on values that are said to be proved, and another's program may say that of anything.
  if (!question.bot.outside()) timed = service::explained(*file.position, std::move(timed), effort, question.language);

  const render::Style style = outputStyle();
  if (arguments.options.isOn("json")) {
    print(protocol::toLine(service::adviceAnswer(file, question, timed)) + '\n');
  } else if (file.over()) {
    print(boardAndScoreText(file, style));
  } else {
    const std::string work =
        fmt::format("{} examined {} in {}, with seed {}.", text::printable(question.bot.label),
                    positionsText(timed.advice.examined), text::duration(timed.seconds), question.seed);
    print(fmt::format("{}\n{}\n", adviceText(*file.position, timed, style), style.paint(work, {.dim = true})));
  }
  noteWarnings(path, file.warnings());  // last, so that they stand beside the advice
  picture.write(*file.position, timed.advice.moves.empty() ? "" : timed.advice.moves.front().move);
  return Exit::Done;
}

}  // namespace

Command adviseCommand() {
  return {
      "advise",
      "Show the best moves in a position",
      flags::join({{flags::file(),
                    flags::bot(),
                    {"--top", "N", "How many moves to list (default: 5)"},
                    {"--all", "", "List every legal move", Flag::Kind::Switch},
                    {"--move", "MOVE", "Also value this move, and say how it differs from the best; may be repeated",
                     Flag::Kind::Repeated},
                    flags::before()},
                   flags::thinking(),
                   {flags::record(), flags::notation(), flags::seed(), flags::json(), BoardPicture::flag()}}),
      {"advise examples/cascadia.txt", "advise examples/dots.txt --time 5",
       "advise examples/dots-game.txt --before 12 --move a2-a3", "advise examples/dots.txt --bot greedy --all --json"},
      runAdvise};
}

}  // namespace kibitzer::cli
