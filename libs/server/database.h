#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace SQLite {
class Database;
}

namespace kibitzer::server {

/// One thing that the app has saved, such as a game or a solved puzzle. The server does not look inside the value.
struct StoredEntry {
  std::string key;
  std::string value;
  int64_t revision = 0;  ///< the number of its last write, among all writes to the database; 0 if there was none
};

/// What the server keeps in the user's data folder. Several servers may have one file open, but each from one thread
/// at a time. Every function throws std::runtime_error if the file cannot be read or written.
class Database {
 public:
  /// Makes the file if there is none, for its owner alone.
  explicit Database(const std::filesystem::path& path);
  ~Database();

  /// Tells this database from any other, so that a page notices when another is served at the same address.
  const std::string& id() const { return id_; }

  /// What admits a device on the local network, as the host or as a guest. They last until they are replaced.
  std::string token();
  std::string guestToken();
  void replaceTokens();

  /// Writes each entry whose `revision` is still the stored one, so that nobody overwrites what they have not seen.
  /// The writes are on the disk when this returns.
  void compareAndWrite(std::span<const StoredEntry> entries);

  struct Page {
    std::vector<StoredEntry> entries;  ///< oldest write first
    bool more = false;
  };
  /// The entries that were written after a revision. The page ends once it holds `bytes`.
  Page writtenSince(int64_t revision, size_t bytes);

 private:
  std::string setting(const char* name);

  std::unique_ptr<SQLite::Database> sql_;
  std::string id_;
};

}  // namespace kibitzer::server
