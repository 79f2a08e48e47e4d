#include "server/database.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>

#include "platform/file.h"
#include "server/token.h"

namespace kibitzer::server {
namespace {

constexpr int kSchemaVersion = 1;
constexpr int kBusyMilliseconds = 5000;

constexpr const char* kSchema = R"(
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE entries (key TEXT PRIMARY KEY, value TEXT NOT NULL, revision INTEGER NOT NULL UNIQUE);
  PRAGMA user_version = 1;
)";

template <class... Values>
void execute(SQLite::Database& sql, const char* text, const Values&... values) {
  SQLite::Statement statement(sql, text);
  SQLite::bind(statement, values...);
  statement.exec();
}

/// The file holds the token, and SQLite would make it readable by everyone.
void createPrivately(const std::filesystem::path& path) {
  std::filesystem::create_directories(path.parent_path());
  if (!exists(symlink_status(path))) platform::File(path, platform::File::Mode::CreatePrivate).close();
}

}  // namespace

Database::Database(const std::filesystem::path& path) {
  createPrivately(path);
  sql_ = std::make_unique<SQLite::Database>(path.string(), SQLite::OPEN_READWRITE, kBusyMilliseconds);
  migrate();
  id_ = setting("id");
}

Database::~Database() = default;

void Database::migrate() {
  SQLite::Transaction transaction(*sql_, SQLite::TransactionBehavior::IMMEDIATE);
  const int version = sql_->execAndGet("PRAGMA user_version").getInt();
  if (version > kSchemaVersion) throw std::runtime_error("it is from a newer release of Kibitzer");
  if (version == 0) {
    sql_->exec(kSchema);
    execute(*sql_, "INSERT INTO settings VALUES ('id', ?), ('token', ?)", freshToken(), freshToken());
  }
  transaction.commit();
}

std::string Database::setting(const char* name) {
  SQLite::Statement query(*sql_, "SELECT value FROM settings WHERE name = ?");
  query.bind(1, name);
  if (!query.executeStep()) throw std::runtime_error(std::string("it is damaged: it has no ") + name);
  return query.getColumn(0).getString();
}

std::string Database::token() { return setting("token"); }

void Database::replaceToken() { execute(*sql_, "UPDATE settings SET value = ? WHERE name = 'token'", freshToken()); }

void Database::compareAndWrite(std::span<const StoredEntry> entries) {
  if (entries.empty()) return;
  SQLite::Transaction transaction(*sql_, SQLite::TransactionBehavior::IMMEDIATE);
  for (const StoredEntry& entry : entries) {
    execute(*sql_, R"(
        INSERT OR REPLACE INTO entries
        SELECT ?1, ?2, 1 + IFNULL((SELECT MAX(revision) FROM entries), 0)
        WHERE IFNULL((SELECT revision FROM entries WHERE key = ?1), 0) = ?3)",
            entry.key, entry.value, entry.revision);
  }
  transaction.commit();
}

Database::Page Database::writtenSince(int64_t revision, size_t bytes) {
  SQLite::Statement query(*sql_, "SELECT key, value, revision FROM entries WHERE revision > ? ORDER BY revision");
  query.bind(1, revision);
  Page page;
  for (size_t held = 0; (page.more = query.executeStep()) && held < bytes;) {
    page.entries.push_back(
        {query.getColumn(0).getString(), query.getColumn(1).getString(), query.getColumn(2).getInt64()});
    held += page.entries.back().key.size() + page.entries.back().value.size();
  }
  return page;
}

}  // namespace kibitzer::server
