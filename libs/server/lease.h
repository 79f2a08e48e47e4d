#pragma once

#include <atomic>
#include <chrono>

namespace kibitzer::server {

/// A client's word that somebody is still waiting for a long search. It lapses unless it is renewed, so a search that
/// has been forgotten does not keep the cores. Any thread may use it.
class Lease {
 public:
  void renew(double seconds) { end_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(Seconds(seconds)); }
  bool held() const { return Clock::now() < end_.load(); }

 private:
  using Clock = std::chrono::steady_clock;
  using Seconds = std::chrono::duration<double>;

  std::atomic<Clock::time_point> end_ = Clock::time_point::min();
};

}  // namespace kibitzer::server
