#include "server/engine_sessions.h"

#include <cmath>
#include <future>
#include <system_error>

#include "service/conversation.h"
#include "service/request_size.h"

namespace kibitzer::server {
namespace {

using service::Conversation;

service::Send senderTo(const Peer& peer) {
  return [send = peer.send](const std::string& line) { send({std::make_shared<std::string>(line)}); };
}

void answerWithinRation(Conversation& conversation, Guest& guest, bool searches) {
  const Stopwatch watch;
  // The rules are never refused, so that a game can always go on.
  const auto wait = static_cast<int64_t>(std::ceil(searches ? guest.engineSeconds.secondsUntil(0) : 0));
  if (wait > 0) return conversation.answerNext(InputError(Message("serve.engine_time", {{"seconds", wait}})));
  conversation.answerNext();
  guest.engineSeconds.take(watch.seconds());
}

}  // namespace

/// Each message is a request, and each answer a message. An empty one renews the lease.
class EngineSessions::HostSession final : public Session {
 public:
  HostSession(EngineSessions& engines, const Peer& peer)
      : limits_(engines.limits_),
        peer_(peer),
        conversation_(std::make_unique<Conversation>(
            service::Engine(engines.defaults_, engines.quotas_.admitClient(lease_)), senderTo(peer))) {}

  size_t mostMessageBytes() const override { return service::kMaxPhotoRequestBytes + 1; }

  void onMessage(std::string_view message) override {
    if (conversation_->full()) return peer_.close();
    if (message.empty()) lease_->renew(limits_.leaseSeconds);
    conversation_->submit(message);
    peer_.readNext();
  }

  void onClose() override {
    conversation_->abandon();
    // Ending a conversation waits for its search to notice.
    try {
      ending_ = std::async(std::launch::async, [ending = std::move(conversation_)]() mutable { ending.reset(); });
    } catch (const std::system_error&) {
      // No thread could be had, so it has ended on this one.
    }
  }

  void enforceTimeLimit() override {
    if (!lease_->held()) conversation_->cancelIfOver(limits_.requestSeconds);
  }
  size_t photoBytes() const override { return conversation_->photoBytes(); }
  bool ended() const override {
    return !ending_.valid() || ending_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  }

 private:
  const Limits& limits_;
  Peer peer_;
  std::shared_ptr<Lease> lease_ = std::make_shared<Lease>();
  std::unique_ptr<Conversation> conversation_;  ///< none once closed
  std::future<void> ending_;
};

class EngineSessions::GuestSession final : public Session {
 public:
  GuestSession(EngineSessions& engines, const Peer& peer, const std::shared_ptr<Guest>& guest)
      : engines_(engines), peer_(peer), address_(guest->address) {
    const auto self = std::make_shared<std::weak_ptr<Conversation>>();
    const auto schedule = [&engines, guest, self](bool searches) {
      const auto answer = [conversation = self->lock(), guest, searches] {
        answerWithinRation(*conversation, *guest, searches);
      };
      (searches ? engines.searches_ : engines.rules_).post({guest->address, answer});
    };
    *self = conversation_ = std::make_shared<Conversation>(
        service::Engine(engines.defaults_, admitGuest(engines.limits_)), senderTo(peer), schedule);
  }

  size_t mostMessageBytes() const override { return service::kMaxPhotoRequestBytes + 1; }

  // Even reading a large request takes long enough to delay the moves of others, so it is done in the pool.
  void onMessage(std::string_view message) override {
    if (conversation_->full()) return peer_.close();
    unread_->assign(message);
    engines_.rules_.post({address_, [conversation = conversation_, unread = std::weak_ptr(unread_), peer = peer_] {
                            if (const auto text = unread.lock()) conversation->submit(std::exchange(*text, {}));
                            peer.readNext();
                          }});
  }

  void onClose() override { conversation_->abandon(); }
  void enforceTimeLimit() override { conversation_->cancelIfOver(engines_.limits_.requestSeconds); }
  size_t queuedBytes() const override { return conversation_->queuedBytes(); }

 private:
  EngineSessions& engines_;
  Peer peer_;
  std::string address_;
  std::shared_ptr<std::string> unread_ = std::make_shared<std::string>();  ///< freed if the client leaves first
  std::shared_ptr<Conversation> conversation_;
};

EngineSessions::EngineSessions(const Limits& limits, protocol::RequestOptions defaults)
    : limits_(limits),
      defaults_(std::move(defaults)),
      rules_(limits.guests.threads, limits.guests.threadsOfAddress),
      searches_(limits.guests.threads, limits.guests.threadsOfAddress) {}

// A job of either pool may post to the other.
EngineSessions::~EngineSessions() {
  rules_.stop();
  searches_.stop();
}

std::unique_ptr<Session> EngineSessions::start(const Peer& peer, const std::shared_ptr<Guest>& guest) {
  if (guest) return std::make_unique<GuestSession>(*this, peer, guest);
  return std::make_unique<HostSession>(*this, peer);
}

}  // namespace kibitzer::server
