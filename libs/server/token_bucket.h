#pragma once

#include <algorithm>
#include <mutex>

#include "core/clock.h"

namespace kibitzer::server {

struct Rate {
  double perSecond = 0;
  double burst = 0;
};

/// Holds a use to a rate, and allows a burst after a rest. Any thread may use it.
class TokenBucket {
 public:
  explicit TokenBucket(Rate rate) : rate_(rate), tokens_(rate.burst) {}

  /// Takes them even if that leaves a debt, and returns the seconds until it is repaid.
  double take(double tokens) { return std::max(0.0, -add(-tokens)) / rate_.perSecond; }
  double secondsUntil(double tokens) { return std::max(0.0, tokens - add(0)) / rate_.perSecond; }
  bool full() { return secondsUntil(rate_.burst) == 0; }

 private:
  double add(double tokens) {
    const std::scoped_lock lock(mutex_);
    tokens_ = std::min(rate_.burst, tokens_ + sinceFilled_.seconds() * rate_.perSecond) + tokens;
    sinceFilled_ = {};
    return tokens_;
  }

  Rate rate_;
  std::mutex mutex_;
  double tokens_;
  Stopwatch sinceFilled_;
};

}  // namespace kibitzer::server
