#include "server/sqlite.h"

#include "platform/file.h"
#include "server/token.h"

namespace kibitzer::server {
namespace {

constexpr int kSchemaVersion = 2;
constexpr int kBusyMilliseconds = 5000;

constexpr const char* kVersion1 = R"(
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE entries (key TEXT PRIMARY KEY, value TEXT NOT NULL, revision INTEGER NOT NULL UNIQUE);
)";

// `expires` has no index, which every move would have to update.
constexpr const char* kVersion2 = R"(
  CREATE TABLE rooms (id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL,
                      expires INTEGER NOT NULL, record TEXT NOT NULL);
  PRAGMA user_version = 2;
)";

/// The file holds secrets, and SQLite would make it readable by everyone.
void createPrivately(const std::filesystem::path& path) {
  std::filesystem::create_directories(path.parent_path());
  if (!exists(symlink_status(path))) platform::File(path, platform::File::Mode::CreatePrivate).close();
}

void migrate(SQLite::Database& sql) {
  SQLite::Transaction transaction(sql, SQLite::TransactionBehavior::IMMEDIATE);
  const int version = sql.execAndGet("PRAGMA user_version").getInt();
  if (version > kSchemaVersion) throw std::runtime_error("it is from a newer release of Kibitzer");
  if (version < 1) {
    sql.exec(kVersion1);
    execute(sql, "INSERT INTO settings VALUES ('id', ?), ('token', ?)", freshToken(), freshToken());
  }
  if (version < 2) {
    sql.exec(kVersion2);
    execute(sql, "INSERT INTO settings VALUES ('guest token', ?)", freshToken());
  }
  transaction.commit();
}

}  // namespace

std::unique_ptr<SQLite::Database> openSqlite(const std::filesystem::path& path) {
  createPrivately(path);
  auto sql = std::make_unique<SQLite::Database>(path.string(), SQLite::OPEN_READWRITE, kBusyMilliseconds);
  migrate(*sql);
  // With a write-ahead log, a commit waits for the disk once, and a backup holds up no writer.
  sql->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  return sql;
}

}  // namespace kibitzer::server
