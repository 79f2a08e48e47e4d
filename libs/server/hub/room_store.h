#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace kibitzer::server {

struct StoredRoom {
  std::string code;
  int64_t id = 0;        ///< which the log names, since the code is a secret
  int64_t revision = 0;  ///< how often it has been written
  int64_t expires = 0;   ///< in seconds since 1970
  std::string record{};
};

class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The rooms in the database, for one thread. It opens the file when that is first needed, and tries again after a
/// failure. Every function throws std::runtime_error if the file cannot be read or written, and `find` and
/// `count` throw it as a StoreError.
class RoomStore {
 public:
  explicit RoomStore(std::filesystem::path path);
  ~RoomStore();

  std::optional<StoredRoom> find(const std::string& code);
  int64_t count();
  /// Writes all or none, and gives each its id and its next revision. They are on the disk when this returns. It fails
  /// if another server has written one of them since its `revision`.
  void write(std::span<StoredRoom> rooms);
  /// Writes nothing of use, to see whether writing works.
  void probe();
  /// Returns how many it deleted.
  int deleteExpired(int64_t now);
  /// Whether another connection has written to the file since the last call.
  bool changedElsewhere();

 private:
  struct Connection;
  Connection& connection();

  std::filesystem::path path_;
  std::unique_ptr<Connection> connection_;
  int64_t dataVersion_ = 0;
};

}  // namespace kibitzer::server
