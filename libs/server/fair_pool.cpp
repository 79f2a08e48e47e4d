#include "server/fair_pool.h"

#include <algorithm>
#include <system_error>

#include "platform/system.h"

namespace kibitzer::server {

void FairPool::post(FairQueue::Job job) {
  const std::scoped_lock lock(mutex_);
  if (stopped_) return;
  queue_.add(std::move(job));
  changed_.notify_one();
  try {
    if (std::ssize(threads_) < std::min(++unfinished_, mostThreads_)) threads_.emplace_back([this] { work(); });
  } catch (const std::system_error&) {
    // No thread could be had, so the job waits for one that exists, or that a later job starts.
  }
}

void FairPool::stop() {
  {
    const std::scoped_lock lock(mutex_);
    stopped_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

void FairPool::work() {
  platform::lowerThreadPriority();
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return stopped_ || queue_.ready(); });
    if (stopped_) return;
    FairQueue::Job job = queue_.take();
    lock.unlock();
    std::exchange(job.run, nullptr)();
    lock.lock();
    queue_.finish(job.client);
    --unfinished_;
  }
}

}  // namespace kibitzer::server
