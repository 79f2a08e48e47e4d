#include "command.h"
#include "flags.h"
#include "input.h"
#include "service/games.h"
#include "terminal/console.h"

namespace kibitzer::cli {
namespace {

Exit runExport(const Arguments& arguments) {
  const std::string path = *arguments.options.text("FILE");
  const service::GameFile file = loadGameFile(path, arguments.options, Purpose::Score);
  print(service::adapterOf(file.position->game()).exported(*file.position) + '\n');
  noteWarnings(path, file.warnings());
  return Exit::Done;
}

}  // namespace

Command exportCommand() {
  return {"export",
          "Print a game of Dots and Boxes as a Little Golem record",
          {flags::file(), flags::record()},
          {"export examples/dots-game.txt"},
          runExport};
}

}  // namespace kibitzer::cli
