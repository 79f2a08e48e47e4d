#pragma once

#include <algorithm>
#include <atomic>

#include "core/clock.h"

namespace kibitzer::match {

/// A limit on waiting for a program, which leaves out the time for which this process was suspended. It must be asked
/// every few milliseconds, since a longer gap is taken for a suspension.
class Timeout {
 public:
  explicit Timeout(double seconds, const std::atomic<bool>* stop = nullptr) : seconds_(seconds), stop_(stop) {}

  double seconds() const { return seconds_; }
  bool passed() { return (stop_ != nullptr && *stop_) || elapsed() >= seconds_; }
  double elapsed() {
    const double now = watch_.seconds();
    elapsed_ += std::min(now - lastAsked_, kLongestGap);
    lastAsked_ = now;
    return elapsed_;
  }

 private:
  static constexpr double kLongestGap = 0.05;

  double seconds_;
  const std::atomic<bool>* stop_;
  Stopwatch watch_;
  double lastAsked_ = 0;
  double elapsed_ = 0;
};

}  // namespace kibitzer::match
