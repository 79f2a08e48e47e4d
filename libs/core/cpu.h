#pragma once

#include <atomic>
#include <cstddef>

// The binary is built for the plainest processor of its family. Hot code is compiled a second time for newer
// instructions, and the choice is made when it runs.
#if defined(__x86_64__)
#define KIBITZER_X86 1
#define KIBITZER_AVX2 gnu::target("avx2,bmi,bmi2,popcnt,lzcnt")
#endif

namespace kibitzer {

namespace detail {
extern std::atomic<bool> avx2Enabled;
extern const bool kHasAvx512;

#ifdef KIBITZER_X86
template <class Work>
[[KIBITZER_AVX2, gnu::flatten, gnu::noinline]] auto runWithAvx2(Work& work) {
  return work();
}
#endif
}  // namespace detail

/// Whether AVX2, BMI2 and POPCNT are there and allowed. KIBITZER_PORTABLE=1 in the environment forbids them.
inline bool usesAvx2() { return detail::avx2Enabled.load(std::memory_order_relaxed); }
inline bool usesAvx512() { return usesAvx2() && detail::kHasAvx512; }

/// Forbids or allows the newer instructions, so that tests can compare both paths.
void allowAvx2(bool allowed);

/// Runs `work` with the best instructions available. Everything that `work` calls and that can be inlined is compiled
/// into the fast copy. Recursive and out-of-line functions are not: they make a call of their own to this.
template <class Work>
auto withBestCpu(Work work) {
#ifdef KIBITZER_X86
  if (usesAvx2()) return detail::runWithAvx2(work);
#endif
  return work();
}

/// The number of cores that this process may use, within a container's quota.
int coreCount();
/// Half of the memory that the machine or container has, which is the most that tables take unless they are told to.
size_t spareMemoryMiB();

}  // namespace kibitzer
