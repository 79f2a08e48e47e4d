#pragma once

#include <algorithm>

#include "dots/solver/limit.h"
#include "game/bot.h"

namespace kibitzer::dots {

/// One move's time or work, handed out to the stages of a search.
class Budget {
 public:
  explicit Budget(const Effort& effort) : effort_(effort) {}

  /// A share of what is left, for a searcher whose count of positions stands at `count`.
  Limit share(double part, uint64_t count = 0) const {
    if (effort_.work) return {{std::nullopt, effort_.stop}, count + static_cast<uint64_t>(part * workLeft())};
    return {{part * secondsLeft(), effort_.stop}};
  }
  /// Runs `work(limit)` with a share of what is left, and charges the positions that `searcher` examined meanwhile.
  template <class Searcher, class Work>
  auto spendOn(const Searcher& searcher, double part, Work work) {
    const uint64_t before = searcher.examined();
    auto result = work(share(part, before));
    spend(searcher.examined() - before);
    return result;
  }
  /// In positions; a rough guess when the limit is a time.
  double workLeft() const {
    if (!effort_.work) return secondsLeft() * kPositionsASecond * effort_.threads;
    return static_cast<double>(*effort_.work - std::min(*effort_.work, spent_));
  }
  void spend(uint64_t positions) { spent_ += positions; }
  uint64_t spent() const { return spent_; }

 private:
  static constexpr double kPositionsASecond = 4e6;
  static constexpr double kNoLimit = 1e9;

  double secondsLeft() const { return std::max(0.0, effort_.seconds.value_or(kNoLimit) - watch_.seconds()); }

  const Effort& effort_;
  Stopwatch watch_;
  uint64_t spent_ = 0;
};

}  // namespace kibitzer::dots
