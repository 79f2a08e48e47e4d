#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "server/fair_queue.h"

namespace kibitzer::server {

/// Threads of the lowest priority, of which no client gets all. They start when they are first needed.
class FairPool {
 public:
  FairPool(int threads, int threadsOfClient) : mostThreads_(threads), queue_(threadsOfClient) {}
  FairPool(const FairPool&) = delete;
  FairPool& operator=(const FairPool&) = delete;
  ~FairPool() { stop(); }

  /// The job must not throw.
  void post(FairQueue::Job job);
  /// Waits for the jobs that have begun. No other will run.
  void stop();

 private:
  void work();

  int mostThreads_;
  std::mutex mutex_;
  std::condition_variable changed_;
  FairQueue queue_;
  int unfinished_ = 0;
  bool stopped_ = false;
  std::vector<std::thread> threads_;
};

}  // namespace kibitzer::server
