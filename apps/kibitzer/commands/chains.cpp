#include "command.h"
#include "flags.h"
#include "input.h"
#include "terminal/console.h"
#include "terminal/views.h"

namespace kibitzer::cli {
namespace {

Exit runChains(const Arguments& arguments) {
  const std::string path = *arguments.options.text("FILE");
  const service::GameFile file = loadGameFile(path, arguments.options, Purpose::Play);
  const std::string chains = chainsText(*file.position, outputStyle());
  print(file.over() ? boardAndScoreText(file, outputStyle()) : chains);
  noteWarnings(path, file.warnings());
  return Exit::Done;
}

}  // namespace

Command chainsCommand() {
  return {"chains",
          "Show the chains and nimstring values of Dots and Boxes",
          {flags::file(), flags::record(), flags::notation()},
          {"chains examples/dots.txt"},
          runChains};
}

}  // namespace kibitzer::cli
