#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>

#include "server/access.h"
#include "server/database.h"
#include "server/hub/room_hub.h"
#include "server/quotas.h"

namespace kibitzer::server {

struct ServerSetup {
  Access access;
  Invitation invitation;
  std::filesystem::path databasePath;
  Database* savedGames = nullptr;     ///< without it, each browser keeps its own
  protocol::RequestOptions defaults;  ///< for what a request to the engine leaves unsaid
  Log log;
};

/// Serves the page and its saved games over HTTP, and the engine and the rooms over WebSockets. One thread does all the
/// input and output, and never waits for a client, a search or the disk.
class Server {
 public:
  /// Listens on an IPv4 address; port 0 is any free one. Throws std::system_error if it cannot.
  Server(const std::string& address, uint16_t port, const Limits& limits = {});
  ~Server();

  uint16_t port() const;
  /// Serves until `stop` is set.
  void run(const ServerSetup& setup, const std::atomic<bool>& stop);

 private:
  class EventLoop;
  std::unique_ptr<EventLoop> loop_;
};

}  // namespace kibitzer::server
