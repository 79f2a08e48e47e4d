#include "running_servers.h"

#include <fstream>
#include <iterator>

namespace kibitzer::cli {

using platform::File;

RunningServers::RunningServers(const std::filesystem::path& folder) : folder_(folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  starting_ = File::lockOfFolder(folder);
  if (starting_) starting_->lock();
}

std::vector<std::string> RunningServers::find(bool lan) const {
  const std::optional<File> file = File::tryOpen(fileOf(lan), File::Mode::Read);
  if (!file || !file->isLockedElsewhere()) return {};
  std::ifstream lines(fileOf(lan));
  return {std::istream_iterator<std::string>(lines), {}};
}

void RunningServers::add(bool lan, const std::vector<std::string>& urls) {
  // The addresses may have the token in them.
  running_ = File::tryOpen(fileOf(lan), File::Mode::CreatePrivate);
  if (running_ && running_->tryLock()) {
    std::ofstream lines(fileOf(lan));
    for (const std::string& url : urls) lines << url << '\n';
  }
  starting_.reset();
}

std::filesystem::path RunningServers::fileOf(bool lan) const {
  return folder_ / (lan ? "serve-lan.lock" : "serve.lock");
}

}  // namespace kibitzer::cli
