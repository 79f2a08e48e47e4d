#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>

#include "rooms/room.h"
#include "server/fair_pool.h"

namespace kibitzer::server {

/// A bot's search for one move, in a pool. Destroying it calls the search off.
class BotSearch {
 public:
  struct Limits {
    double seconds = 0;
    size_t memoryMiB = 0;
  };

  /// `onMove` is called on a thread of the pool, and `client` is whose share of the pool is used.
  BotSearch(FairPool& pool, const std::string& client, rooms::BotTurn turn, Limits limits,
            std::function<void(std::string)> onMove);
  BotSearch(const BotSearch&) = delete;
  BotSearch& operator=(const BotSearch&) = delete;
  ~BotSearch();

  int64_t number() const { return number_; }
  /// A bot that goes by work knows no time, so this must be called now and then.
  void enforceTimeLimit();

 private:
  struct Shared {
    std::atomic<bool> begun = false;
    std::atomic<bool> stop = false;
    std::atomic<bool> unwanted = false;
  };

  int64_t number_;
  double seconds_;
  Stopwatch running_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace kibitzer::server
