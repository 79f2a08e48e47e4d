#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace kibitzer::platform {

/// The number of cores that this process may run on. A batch system may grant fewer than the machine has.
int grantedCores();

/// The processor time that Linux control groups allow this process, in cores: 1.5 under `docker run --cpus 1.5`.
/// Nothing if there is no limit. `root` is the folder that holds `proc` and `sys`.
std::optional<double> cpuQuota(const std::string& root = "");

/// The bytes of memory that this process may have: the least of the machine's, its control groups' and `ulimit -v`.
uint64_t grantedMemory(const std::string& root = "");

}  // namespace kibitzer::platform
