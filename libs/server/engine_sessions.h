#pragma once

#include <memory>

#include "server/fair_pool.h"
#include "server/quotas.h"
#include "server/session.h"

namespace kibitzer::server {

/// Starts the engine for each client of `/engine`. The host's clients have a thread each. Guests share a few threads,
/// which give way to everything else, and each address has a ration of their time.
class EngineSessions {
 public:
  /// The engines take what a request leaves unsaid from `defaults`.
  EngineSessions(const Limits& limits, protocol::RequestOptions defaults);
  ~EngineSessions();

  /// Without a guest, it is the host's. It must not outlive this.
  std::unique_ptr<Session> start(const Peer& peer, const std::shared_ptr<Guest>& guest);

 private:
  class HostSession;
  class GuestSession;

  Limits limits_;
  protocol::RequestOptions defaults_;
  Quotas quotas_{limits_};
  // Apart, so that no search holds up the rules that a page needs for a move.
  FairPool rules_;
  FairPool searches_;
};

}  // namespace kibitzer::server
