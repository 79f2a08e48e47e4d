#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>

#include "server/database.h"
#include "server/quotas.h"
#include "server/router.h"

namespace kibitzer::server {

/// Serves the page and its saved games over HTTP, and the engine protocol over WebSockets. One thread does all the
/// input and output, and never waits for a client, a search or the disk.
class Server {
 public:
  /// Listens on an IPv4 address; port 0 is any free one. Throws std::system_error if it cannot.
  Server(const std::string& address, uint16_t port, const Limits& limits = {});
  ~Server();

  uint16_t port() const;
  /// Serves until `stop` is set. The engines take what a request leaves unsaid from `defaults`.
  /// Without a database, each browser keeps its own games.
  void run(const RequestRouter& router, Database* database, const protocol::RequestOptions& defaults,
           const std::atomic<bool>& stop);

 private:
  class EventLoop;
  std::unique_ptr<EventLoop> loop_;
};

}  // namespace kibitzer::server
