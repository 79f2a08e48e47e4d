#pragma once

#include <functional>

namespace kibitzer {

/// Runs `work(0)` to `work(threads - 1)` at the same time, the first on the calling thread, and waits for all.
/// If any throws, the first exception is thrown again here.
void runInParallel(int threads, const std::function<void(int)>& work);

/// Runs `work(task, thread)` for each task from 0, on whichever of up to `threads` threads is free.
void forEachInParallel(int tasks, int threads, const std::function<void(int, int)>& work);

#ifdef __EMSCRIPTEN__
/// A browser cannot start a thread for a worker that is busy, so the program keeps some waiting, and defines this.
/// It is `runInParallel` for work that does not throw.
void runWithHelpers(int threads, const std::function<void(int)>& work);
#endif

}  // namespace kibitzer
