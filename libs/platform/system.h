#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

namespace kibitzer::platform {

struct NetworkInterface {
  std::string name;
  std::string address;        ///< IPv4
  bool pointToPoint = false;  ///< as a tunnel is
};

/// Those that are up, beside loopback.
std::vector<NetworkInterface> networkInterfaces();
/// Whether a server needs SO_REUSEADDR to start again at once. On Windows it would let two servers take one port.
bool needsAddressReuse();
/// The error that the system's sockets mean by this number.
std::error_code socketError(int number);
/// Raises the limit on this process's open files and sockets as far as it may go.
void allowManyConnections();
/// Lets the calling thread, and on Linux those that it starts, give way to the others. Does nothing where that cannot
/// be done.
void lowerThreadPriority();
/// Bits that are fit for a secret. Throws std::system_error if the system has none.
uint64_t secureRandom();
/// The processor time that this process has used.
double processorSeconds();
/// A path by which the running program's own file can be read.
std::filesystem::path executablePath();
/// What the shell makes of a word's `~`, variables and wildcards. Nothing if it would have to run a command.
std::optional<std::vector<std::string>> expandShellWord(const std::string& word);

bool hasDesktop();
/// False if no browser could be started.
bool openBrowser(std::string url);

}  // namespace kibitzer::platform
