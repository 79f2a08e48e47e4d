#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace kibitzer::platform {

/// This machine's IPv4 addresses beside loopback.
std::vector<std::string> lanAddresses();
/// Bits that are fit for a secret. Throws std::system_error if the system has none.
uint64_t secureRandom();
/// A path by which the running program's own file can be read.
std::filesystem::path executablePath();
/// What the shell makes of a word's `~`, variables and wildcards. Nothing if it would have to run a command.
std::optional<std::vector<std::string>> expandShellWord(const std::string& word);

bool hasDesktop();
/// False if no browser could be started.
bool openBrowser(std::string url);

}  // namespace kibitzer::platform
