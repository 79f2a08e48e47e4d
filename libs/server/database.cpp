#include "server/database.h"

#include "server/sqlite.h"
#include "server/token.h"

namespace kibitzer::server {

Database::Database(const std::filesystem::path& path) : sql_(openSqlite(path)), id_(setting("id")) {}

Database::~Database() = default;

std::string Database::setting(const char* name) {
  SQLite::Statement query(*sql_, "SELECT value FROM settings WHERE name = ?");
  query.bind(1, name);
  if (!query.executeStep()) throw std::runtime_error(std::string("it is damaged: it has no ") + name);
  return query.getColumn(0).getString();
}

std::string Database::token() { return setting("token"); }

std::string Database::guestToken() { return setting("guest token"); }

void Database::replaceTokens() {
  execute(*sql_, "INSERT OR REPLACE INTO settings VALUES ('token', ?), ('guest token', ?)", freshToken(), freshToken());
}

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
