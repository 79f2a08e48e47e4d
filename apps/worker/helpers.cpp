#include "helpers.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>

#include "core/clock.h"
#include "core/parallel.h"

#ifdef __EMSCRIPTEN__
namespace kibitzer {
namespace {

constexpr std::chrono::milliseconds kBetweenLooks{10};

/// The shares of one call of runWithHelpers. Whichever thread is free takes the next.
struct Job {
  const std::function<void(int)>* work = nullptr;
  int shares = 0;
  int taken = 0;
  int finished = 0;
};

std::mutex mutex;
std::condition_variable posted;
std::condition_variable finished;
Job job;
std::atomic<int> helpers = 0;
constinit thread_local bool isHelper = false;

void runNextShare(std::unique_lock<std::mutex>& lock) {
  const int share = job.taken++;
  lock.unlock();
  (*job.work)(share);
  lock.lock();
  if (++job.finished == job.shares) finished.notify_one();
}

void help() {
  isHelper = true;
  ++helpers;
  for (std::unique_lock lock(mutex);;) {
    posted.wait(lock, [] { return job.taken < job.shares; });
    runNextShare(lock);
  }
}

}  // namespace

void startHelper() try { std::thread(help).detach(); } catch (const std::system_error&) {
  // The browser has refused it, and the engine goes on with the threads that it has.
}

int threadsAtHand() { return 1 + helpers; }

bool onHelper() { return isHelper; }

void runWithHelpers(int threads, const std::function<void(int)>& work) {
  // Work within shared work stays on its thread.
  if (threads == 1 || isHelper || job.work != nullptr) {
    for (int share = 0; share < threads; ++share) work(share);
    return;
  }
  std::unique_lock lock(mutex);
  job = {.work = &work, .shares = threads};
  posted.notify_all();
  while (job.taken < job.shares) runNextShare(lock);
  while (!finished.wait_for(lock, kBetweenLooks, [] { return job.finished == job.shares; })) {
    lock.unlock();
    listenForStop();
    lock.lock();
  }
  job = {};
}

}  // namespace kibitzer
#endif
