#include "server/hub/room_store.h"

#include <utility>

#include "server/sqlite.h"

namespace kibitzer::server {

struct RoomStore::Connection {
  std::unique_ptr<SQLite::Database> sql;
  SQLite::Statement update{
      *sql, "UPDATE rooms SET revision = ?2 + 1, expires = ?3, record = ?4 WHERE id = ?1 AND revision = ?2"};
};

RoomStore::RoomStore(std::filesystem::path path) : path_(std::move(path)) {}

RoomStore::~RoomStore() = default;

RoomStore::Connection& RoomStore::connection() {
  if (!connection_) connection_ = std::make_unique<Connection>(Connection{openSqlite(path_)});
  return *connection_;
}

std::optional<StoredRoom> RoomStore::find(const std::string& code) try {
  SQLite::Statement query(*connection().sql, "SELECT id, revision, expires, record FROM rooms WHERE code = ?");
  query.bind(1, code);
  if (!query.executeStep()) return std::nullopt;
  return StoredRoom{code, query.getColumn(0).getInt64(), query.getColumn(1).getInt64(), query.getColumn(2).getInt64(),
                    query.getColumn(3).getString()};
} catch (const std::runtime_error& failure) {
  throw StoreError(failure.what());
}

int64_t RoomStore::count() try {
  return connection().sql->execAndGet("SELECT COUNT(*) FROM rooms").getInt64();
} catch (const std::runtime_error& failure) {
  throw StoreError(failure.what());
}

void RoomStore::write(std::span<StoredRoom> rooms) {
  auto& [sql, update] = connection();
  SQLite::Transaction transaction(*sql, SQLite::TransactionBehavior::IMMEDIATE);
  for (StoredRoom& room : rooms) {
    if (room.revision == 0) {
      execute(*sql, "INSERT INTO rooms VALUES (NULL, ?, 1, ?, ?)", room.code, room.expires, room.record);
      room.id = sql->getLastInsertRowid();
    } else {
      update.tryReset();
      SQLite::bind(update, room.id, room.revision, room.expires, room.record);
      if (update.exec() == 0) throw std::runtime_error("another server has changed a room");
    }
    ++room.revision;
  }
  transaction.commit();
}

void RoomStore::probe() { connection().sql->exec("INSERT OR REPLACE INTO settings VALUES ('probe', random())"); }

int RoomStore::deleteExpired(int64_t now) {
  return execute(*connection().sql, "DELETE FROM rooms WHERE expires < ?", now);
}

bool RoomStore::changedElsewhere() {
  const int64_t version = connection().sql->execAndGet("PRAGMA data_version").getInt64();
  return std::exchange(dataVersion_, version) != version;
}

}  // namespace kibitzer::server
