#pragma once

#include <atomic>
#include <cstddef>
#include <memory>

#include "server/guests.h"
#include "server/lease.h"
#include "service/engine.h"

namespace kibitzer::server {

struct Limits {
  int connections = 256;  ///< connections that have not yet had their answer; the oldest makes way for a new one
  int sockets = 128;      ///< the host's WebSockets to the engine, of which a page has up to three
  size_t headerBytes = size_t{16} << 10;
  size_t bodyBytes = size_t{4} << 20;
  int bodies = 8;                         ///< requests whose body is being read or stored
  size_t unsentBytes = size_t{8} << 20;   ///< answers that a client has not yet read
  size_t photoBytes = size_t{128} << 20;  ///< the photos of all clients that are arriving or unanswered
  int patienceSeconds = 10;               ///< for an HTTP request, and again for its reply
  int silenceSeconds = 60;                ///< until a WebSocket that answers no ping is closed
  double searchSeconds = 30;
  double requestSeconds = 90;  ///< for whatever is limited by work and not by time
  double leaseSeconds = 90;    ///< a lease lifts those two limits for this long
  int favouredClients = 4;
  size_t favouredMiB = 256;
  size_t otherMiB = 16;
  GuestLimits guests{};
};

/// For the engine of a guest, who is never favoured and holds no lease.
service::Engine::Admit admitGuest(const Limits& limits);

/// Shares out memory and cores. Every client searches at once, so none waits for another; but only the first few that
/// search get large tables and every core, until they leave.
class Quotas {
 public:
  explicit Quotas(const Limits& limits) : limits_(limits) {}

  /// For one client's engine, which must not outlive this.
  service::Engine::Admit admitClient(std::shared_ptr<const Lease> lease = std::make_shared<Lease>());

 private:
  class Share;

  Limits limits_;
  std::atomic<int> favoured_ = 0;
};

}  // namespace kibitzer::server
