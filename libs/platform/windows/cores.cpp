#include "platform/cores.h"

#include <algorithm>
#include <bit>

#include "platform/windows/calls.h"

namespace kibitzer::platform {

int grantedCores() {
  DWORD_PTR granted = 0;
  DWORD_PTR all = 0;
  // A mask has room for one group of 64 cores, so it counts only if it leaves some out.
  if (::GetProcessAffinityMask(::GetCurrentProcess(), &granted, &all) != FALSE && granted != 0 && granted != all)
    return std::popcount(granted);
  return std::max(1, static_cast<int>(::GetActiveProcessorCount(ALL_PROCESSOR_GROUPS)));
}

std::optional<double> cpuQuota(const std::string& /*root*/) { return std::nullopt; }

uint64_t grantedMemory(const std::string& /*root*/) {
  MEMORYSTATUSEX machine{};
  machine.dwLength = sizeof machine;
  check(::GlobalMemoryStatusEx(&machine));
  uint64_t bytes = machine.ullTotalPhys;
  // A container is a job, and so is an outside bot of another Kibitzer.
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
  if (::QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof job, nullptr) == FALSE)
    return bytes;
  const DWORD limits = job.BasicLimitInformation.LimitFlags;
  if ((limits & JOB_OBJECT_LIMIT_PROCESS_MEMORY) != 0) bytes = std::min<uint64_t>(bytes, job.ProcessMemoryLimit);
  if ((limits & JOB_OBJECT_LIMIT_JOB_MEMORY) != 0) bytes = std::min<uint64_t>(bytes, job.JobMemoryLimit);
  return bytes;
}

}  // namespace kibitzer::platform
