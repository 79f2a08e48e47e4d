#pragma once

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <SQLiteCpp/VariadicBind.h>

#include <filesystem>
#include <memory>

namespace kibitzer::server {

/// A connection to the server's database, in its present schema. Makes the file if there is none, for its owner alone.
/// Throws std::runtime_error.
std::unique_ptr<SQLite::Database> openSqlite(const std::filesystem::path& path);

/// Returns the number of rows that were changed.
template <class... Values>
int execute(SQLite::Database& sql, const char* text, const Values&... values) {
  SQLite::Statement statement(sql, text);
  SQLite::bind(statement, values...);
  return statement.exec();
}

}  // namespace kibitzer::server
