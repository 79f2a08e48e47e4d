#include "server/backup.h"

#include "core/error.h"
#include "platform/file.h"
#include "server/sqlite.h"
#include "text/words.h"

namespace kibitzer::server {

void backUp(const std::filesystem::path& database, const std::filesystem::path& copy) {
  namespace fs = std::filesystem;
  if (!exists(database))
    throw InputError(Message("backup.no_database", {{"path", text::printable(database.string())}}));
  if (exists(symlink_status(copy)))
    throw InputError(Message("backup.exists", {{"path", text::printable(copy.string())}}));
  const fs::path draft = fs::absolute(copy) += ".kibitzer.tmp";
  std::error_code ignored;
  try {
    fs::remove(draft);
    platform::File(draft, platform::File::Mode::CreatePrivate).close();
    execute(*openSqlite(database), "VACUUM INTO ?", draft.string());
    platform::File(draft, platform::File::Mode::Create).sync();
    fs::rename(draft, copy);
  } catch (const std::runtime_error& error) {
    fs::remove(draft, ignored);
    throw std::runtime_error("cannot copy " + database.string() + " to " + copy.string() + ": " + error.what());
  }
}

}  // namespace kibitzer::server
