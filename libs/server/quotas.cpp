#include "server/quotas.h"

#include <algorithm>
#include <memory>

#include "core/cpu.h"

namespace kibitzer::server {

namespace {

void lower(service::Thinking& thinking, int threads, size_t memoryMiB, std::optional<double> seconds) {
  if (thinking.model) throw service::modelPathRefused();
  thinking.threads = std::min(thinking.threads.value_or(threads), threads);
  thinking.memoryMiB = std::min(thinking.memoryMiB.value_or(memoryMiB), memoryMiB);
  if (thinking.seconds && seconds) thinking.seconds = std::min(thinking.seconds, seconds);
}

}  // namespace

service::Engine::Admit admitGuest(const Limits& limits) {
  return [memory = limits.otherMiB, seconds = limits.guests.searchSeconds](service::BotSpec& bot) {
    lower(bot.thinking, 1, memory, seconds);
  };
}

class Quotas::Share {
 public:
  explicit Share(Quotas& quotas) : quotas_(quotas) {}
  Share(const Share&) = delete;
  Share& operator=(const Share&) = delete;
  ~Share() {
    if (favoured_) --quotas_.favoured_;
  }

  void admit(service::BotSpec& bot, const Lease& lease) {
    const Limits& limits = quotas_.limits_;
    if (!favoured_) {
      favoured_ = ++quotas_.favoured_ <= limits.favouredClients;
      if (!favoured_) --quotas_.favoured_;
    }
    lower(bot.thinking, favoured_ ? coreCount() : 1, favoured_ ? limits.favouredMiB : limits.otherMiB,
          lease.held() ? std::nullopt : std::optional(limits.searchSeconds));
  }

 private:
  Quotas& quotas_;
  bool favoured_ = false;
};

service::Engine::Admit Quotas::admitClient(std::shared_ptr<const Lease> lease) {
  return [share = std::make_shared<Share>(*this), lease = std::move(lease)](service::BotSpec& bot) {
    share->admit(bot, *lease);
  };
}

}  // namespace kibitzer::server
