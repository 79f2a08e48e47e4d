#include "platform/cores.h"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <thread>

namespace kibitzer::platform {
namespace {

/// Version 2 keeps both numbers in one file, and version 1 in two. No limit reads "max" or -1.
std::optional<double> quotaOfGroup(const std::string& folder) {
  long long quota = 0;
  long long period = 0;
  if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  if (quota <= 0 || period <= 0) return std::nullopt;
  return static_cast<double>(quota) / static_cast<double>(period);
}

std::optional<double> memoryOfGroup(const std::string& folder) {
  double bytes = 0;
  if (!(std::ifstream(folder + "/memory.max") >> bytes)) std::ifstream(folder + "/memory.limit_in_bytes") >> bytes;
  return bytes > 0 ? std::optional(bytes) : std::nullopt;
}

std::optional<double> leastLimit(const std::string& root, const std::string& controller,
                                 std::optional<double> (*limitOf)(const std::string& folder)) {
  std::optional<double> least;
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string number, controllers, group;
       std::getline(groups, number, ':') && std::getline(groups, controllers, ':') && std::getline(groups, group);) {
    if (!controllers.empty() && (',' + controllers + ',').find(',' + controller + ',') == std::string::npos) continue;
    const std::string mount = root + "/sys/fs/cgroup" + (controllers.empty() ? "" : '/' + controller);
    // Every group above limits this one too. A container may see its own group at the top, under no name.
    for (std::filesystem::path path = group;; path = path.parent_path()) {
      if (const auto limit = limitOf(mount + path.string())) least = std::min(*limit, least.value_or(*limit));
      if (!path.has_relative_path()) break;
    }
  }
  return least;
}

}  // namespace

int grantedCores() {
#ifdef __linux__
  if (cpu_set_t granted; ::sched_getaffinity(0, sizeof granted, &granted) == 0) return CPU_COUNT(&granted);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::optional<double> cpuQuota(const std::string& root) { return leastLimit(root, "cpu", quotaOfGroup); }

uint64_t grantedMemory(const std::string& root) {
  auto bytes = static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * static_cast<double>(::sysconf(_SC_PAGESIZE));
  if (rlimit limit; ::getrlimit(RLIMIT_AS, &limit) == 0) bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
  return static_cast<uint64_t>(std::min(bytes, leastLimit(root, "memory", memoryOfGroup).value_or(bytes)));
}

}  // namespace kibitzer::platform
