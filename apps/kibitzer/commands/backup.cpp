#include "server/backup.h"

#include "command.h"
#include "data_folder.h"
#include "terminal/console.h"
#include "text/words.h"

namespace kibitzer::cli {
namespace {

Exit runBackup(const Arguments& arguments) {
  const std::string copy = *arguments.options.text("FILE");
  server::backUp(databasePath(), copy);
  note(text::printable("Copied " + databasePath().string() + " to " + copy + '.'));
  return Exit::Done;
}

}  // namespace

Command backupCommand() {
  return {"backup",
          "Copy the server's database of games and rooms, also while it runs",
          {{"FILE", "", "The new file to write", Flag::Kind::Value, true}},
          {"backup kibitzer-monday.db"},
          runBackup};
}

}  // namespace kibitzer::cli
