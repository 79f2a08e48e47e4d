#include "game/fixed_effort.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace kibitzer {
namespace {

class FixedEffortBot final : public Bot {
 public:
  FixedEffortBot(std::unique_ptr<Bot> bot, const FixedEffort& fixed) : bot_(std::move(bot)), fixed_(fixed) {}

  Advice advise(const Position& position, const Effort& offered) override {
    Effort effort = offered;
    effort.seconds.reset();
    effort.work = fixed_.work;
    if (fixed_.memoryMiB) effort.memoryMiB = std::min(*fixed_.memoryMiB, offered.memoryMiB.value_or(SIZE_MAX));
    if (fixed_.goal) effort.goal = *fixed_.goal;
    return bot_->advise(position, effort);
  }

 private:
  std::unique_ptr<Bot> bot_;
  FixedEffort fixed_;
};

}  // namespace

std::unique_ptr<Bot> withFixedEffort(std::unique_ptr<Bot> bot, const FixedEffort& fixed) {
  return std::make_unique<FixedEffortBot>(std::move(bot), fixed);
}

}  // namespace kibitzer
