#include "service/score.h"

#include "board_picture.h"
#include "command.h"
#include "flags.h"
#include "input.h"
#include "service/protocol/codec.h"
#include "terminal/console.h"
#include "terminal/language.h"
#include "terminal/views.h"

namespace kibitzer::cli {
namespace {

Exit runScore(const Arguments& arguments) {
  const std::string path = *arguments.options.text("FILE");
  const service::GameFile file = loadGameFile(path, arguments.options, Purpose::Score);
  BoardPicture(arguments.options).write(*file.position, "");
  print(arguments.options.isOn("json") ? protocol::toLine(service::scoreAnswer(file, userLanguage())) + '\n'
                                       : boardAndScoreText(file, outputStyle()));
  noteWarnings(path, file.score().warnings);  // last, so that they stand beside the totals
  return Exit::Done;
}

}  // namespace

Command scoreCommand() {
  return {"score",
          "Fill in the score sheet",
          {flags::file(), flags::record(), flags::notation(), flags::json(), BoardPicture::flag()},
          {"score examples/cascadia.txt", "score - --json < examples/dots.txt"},
          runScore};
}

}  // namespace kibitzer::cli
