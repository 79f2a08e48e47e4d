#include "platform/cores.h"

#include <gtest/gtest.h>

#include <filesystem>
#include <map>

#include "core/files.h"
#include "core/random.h"

namespace kibitzer::platform {
namespace {

/// What `read` finds on a made-up machine with this /proc/self/cgroup and these files under /sys/fs/cgroup.
template <class Read>
auto readWith(const std::string& groups, const std::map<std::string, std::string>& files, Read read) {
  const auto root = std::filesystem::temp_directory_path() / ("kibitzer-test-" + std::to_string(freshSeed()));
  const auto write = [](const std::filesystem::path& path, const std::string& text) {
    std::filesystem::create_directories(path.parent_path());
    writeFileAtomically(path, text + '\n', Durability::ProcessKill);
  };
  write(root / "proc/self/cgroup", groups);
  for (const auto& [name, text] : files) write(root / "sys/fs/cgroup" / name, text);
  const auto found = read(root);
  std::filesystem::remove_all(root);
  return found;
}

std::optional<double> quotaWith(const std::string& groups, const std::map<std::string, std::string>& files) {
  return readWith(groups, files, cpuQuota);
}

TEST(GrantedMemory, IsThatOfTheContainerWhereItHasLessThanTheMachine) {
  EXPECT_EQ(readWith("0::/pod/job", {{"pod/memory.max", "50000000"}, {"pod/job/memory.max", "max"}}, grantedMemory),
            50'000'000);
  EXPECT_EQ(readWith("3:memory:/", {{"memory/memory.limit_in_bytes", "7000000"}}, grantedMemory), 7'000'000);
  EXPECT_EQ(readWith("3:memory:/", {{"memory/memory.limit_in_bytes", "9223372036854771712"}}, grantedMemory),
            readWith("", {}, grantedMemory));
}

TEST(CpuQuota, IsTheLeastOfAGroupAndThoseAboveIt) {
  EXPECT_EQ(quotaWith("0::/", {{"cpu.max", "150000 100000"}}), 1.5);
  EXPECT_EQ(quotaWith("0::/", {{"cpu.max", "max 100000"}}), std::nullopt);
  EXPECT_EQ(quotaWith("0::/pod/job", {{"pod/cpu.max", "200000 100000"}, {"pod/job/cpu.max", "800000 100000"}}), 2);
  EXPECT_EQ(quotaWith("", {}), std::nullopt);
}

TEST(CpuQuota, IsReadFromControlGroupsOfVersion1) {
  const std::string groups = "5:cpuset:/other\n4:cpu,cpuacct:/docker/unseen\n0::/";
  const auto files = [](const std::string& quota) {
    return std::map<std::string, std::string>{{"cpu/cpu.cfs_quota_us", quota}, {"cpu/cpu.cfs_period_us", "100000"}};
  };
  EXPECT_EQ(quotaWith(groups, files("50000")), 0.5);
  EXPECT_EQ(quotaWith(groups, files("-1")), std::nullopt);
}

}  // namespace
}  // namespace kibitzer::platform
