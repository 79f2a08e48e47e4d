#include "server/quotas.h"

#include <algorithm>
#include <memory>

#include "core/cpu.h"

namespace kibitzer::server {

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
    service::Thinking& thinking = bot.thinking;
    if (thinking.model) throw service::modelPathRefused();
    if (!favoured_) {
      favoured_ = ++quotas_.favoured_ <= limits.favouredClients;
      if (!favoured_) --quotas_.favoured_;
    }
    const int threads = favoured_ ? coreCount() : 1;
    const size_t memory = favoured_ ? limits.favouredMiB : limits.otherMiB;
    thinking.threads = std::min(thinking.threads.value_or(threads), threads);
    thinking.memoryMiB = std::min(thinking.memoryMiB.value_or(memory), memory);
    if (thinking.seconds && !lease.held()) thinking.seconds = std::min(*thinking.seconds, limits.searchSeconds);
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
