#include "running_servers.h"

#include <fcntl.h>
#include <sys/file.h>

#include <cerrno>
#include <fstream>
#include <iterator>

namespace kibitzer::cli {

RunningServers::RunningServers(const std::filesystem::path& folder) : folder_(folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  starting_.emplace(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  ::flock(starting_->number(), LOCK_EX);
}

std::vector<std::string> RunningServers::find(bool lan) const {
  const Descriptor file(::open(fileOf(lan).c_str(), O_RDONLY | O_CLOEXEC));
  const bool held = ::flock(file.number(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  if (!held) return {};
  std::ifstream lines(fileOf(lan));
  return {std::istream_iterator<std::string>(lines), {}};
}

void RunningServers::add(bool lan, const std::vector<std::string>& urls) {
  // The addresses may have the token in them.
  running_.emplace(::open(fileOf(lan).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (::flock(running_->number(), LOCK_EX | LOCK_NB) == 0) {
    std::ofstream lines(fileOf(lan));
    for (const std::string& url : urls) lines << url << '\n';
  }
  starting_.reset();
}

std::filesystem::path RunningServers::fileOf(bool lan) const {
  return folder_ / (lan ? "serve-lan.lock" : "serve.lock");
}

}  // namespace kibitzer::cli
