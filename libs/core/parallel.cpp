#include "core/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace kibitzer {

void runInParallel(int threads, const std::function<void(int)>& work) {
  std::mutex mutex;
  std::exception_ptr failure;
  const auto guarded = [&](int index) {
    try {
      work(index);
    } catch (...) {
      const std::scoped_lock lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
#ifdef __EMSCRIPTEN__
  runWithHelpers(threads, guarded);
#else
  {
    std::vector<std::jthread> others;
    for (int index = 1; index < threads; ++index) others.emplace_back(guarded, index);
    guarded(0);
  }
#endif
  if (failure) std::rethrow_exception(failure);
}

void forEachInParallel(int tasks, int threads, const std::function<void(int, int)>& work) {
  std::atomic<int> taken = 0;
  runInParallel(std::clamp(tasks, 1, threads), [&](int thread) {
    for (int task = 0; (task = taken++) < tasks;) work(task, thread);
  });
}

}  // namespace kibitzer
