#include "core/cpu.h"

#include <algorithm>
#include <cstdint>

#include "platform/cores.h"
#include "platform/environment.h"

namespace kibitzer {
namespace {

bool canUseAvx2() noexcept {
#ifdef KIBITZER_X86
  if (platform::environmentVariable("KIBITZER_PORTABLE") == "1") return false;
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

bool hasAvx512() noexcept {
#ifdef KIBITZER_X86
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw");
#else
  return false;
#endif
}

}  // namespace

std::atomic<bool> detail::avx2Enabled{canUseAvx2()};
const bool detail::kHasAvx512 = hasAvx512();

void allowAvx2(bool allowed) { detail::avx2Enabled = allowed && canUseAvx2(); }

int coreCount() {
#ifdef __EMSCRIPTEN__
  return platform::grantedCores();
#else
  static const std::optional<double> kQuota = platform::cpuQuota();
  const int cores = platform::grantedCores();
  // Rounded down, since a thread beyond the quota has all of them paused in the middle of a timed search.
  return kQuota ? static_cast<int>(std::clamp<double>(*kQuota, 1, cores)) : cores;
#endif
}

size_t spareMemoryMiB() {
#ifdef __EMSCRIPTEN__
  return SIZE_MAX;  // the page says how much to use
#else
  static const auto kMiB = static_cast<size_t>(platform::grantedMemory() >> 21);
  return kMiB;
#endif
}

}  // namespace kibitzer
