#include "core/cpu.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <thread>

#include "core/cpu_quota.h"

#ifdef __linux__
#include <sched.h>
#endif

namespace kibitzer {
namespace {

bool canUseAvx2() noexcept {
#ifdef KIBITZER_X86
  const char* portable = std::getenv("KIBITZER_PORTABLE");
  if (portable != nullptr && std::string_view(portable) == "1") return false;
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
  return false;
#endif
}

}  // namespace

std::atomic<bool> detail::avx2Enabled{canUseAvx2()};

void allowAvx2(bool allowed) { detail::avx2Enabled = allowed && canUseAvx2(); }

int coreCount() {
#ifdef __linux__
  // A batch system or a container may grant fewer cores than the machine has.
  cpu_set_t granted;
  if (sched_getaffinity(0, sizeof granted, &granted) == 0) {
    static const std::optional<double> kQuota = cpuQuota();
    const int cores = CPU_COUNT(&granted);
    // Rounded down, since a thread beyond the quota has all of them paused in the middle of a timed search.
    return kQuota ? static_cast<int>(std::clamp<double>(*kQuota, 1, cores)) : cores;
  }
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace kibitzer
