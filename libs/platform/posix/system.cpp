#include "platform/system.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>
#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#include <sys/random.h>
#elif defined(__GLIBC__)
#include <nss.h>
#endif

#include <array>
#include <cstdlib>
#include <ctime>
#include <mutex>
#include <thread>

#include "platform/posix/calls.h"
#include "platform/shared_library.h"

namespace kibitzer::platform {

std::vector<NetworkInterface> networkInterfaces() {
  std::vector<NetworkInterface> found;
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & IFF_RUNNING) != 0 && (entry->ifa_flags & IFF_LOOPBACK) == 0;
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(), text.size());
    found.push_back({entry->ifa_name, text.data(), (entry->ifa_flags & IFF_POINTOPOINT) != 0});
  }
  ::freeifaddrs(first);
  return found;
}

bool needsAddressReuse() { return true; }

std::error_code socketError(int number) { return {number, std::generic_category()}; }

void allowManyConnections() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

void lowerThreadPriority() {
#ifdef __linux__  // where each thread has a niceness of its own
  constexpr int kLowest = 19;
  ::setpriority(PRIO_PROCESS, 0, kLowest);
#endif
}

uint64_t secureRandom() {
  uint64_t bits = 0;
  checked(::getentropy(&bits, sizeof bits));
  return bits;
}

double processorSeconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::filesystem::path executablePath() {
#ifdef __APPLE__
  uint32_t size = 0;
  ::_NSGetExecutablePath(nullptr, &size);
  std::vector<char> path(size);
  ::_NSGetExecutablePath(path.data(), &size);
  return path.data();
#else
  return "/proc/self/exe";
#endif
}

std::optional<std::vector<std::string>> expandShellWord(const std::string& word) {
  static std::mutex mutex;  // wordexp is not safe in two threads at once
  const std::scoped_lock lock(mutex);
#ifdef __GLIBC__
  // For ~NAME, the C library would load the system's modules for users, which only the system's own C library can do.
  if (!SharedLibrary::isSupported()) ::__nss_configure_lookup("passwd", "files");
#endif
  wordexp_t expanded{};
  if (::wordexp(word.c_str(), &expanded, WRDE_NOCMD) != 0) return std::nullopt;
  std::vector<std::string> values(expanded.we_wordv, expanded.we_wordv + expanded.we_wordc);
  ::wordfree(&expanded);
  return values;
}

bool hasDesktop() {
  const auto isSet = [](const char* name) { return std::getenv(name) != nullptr; };
#ifdef __APPLE__
  return !isSet("SSH_CONNECTION");
#else
  return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY") || isSet("BROWSER");
#endif
}

bool openBrowser(std::string url) {
  // The browser gets neither the terminal, nor the listening socket, nor the Ctrl-C that stops the server.
  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  for (const int stream : {0, 1, 2}) ::posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
#ifdef __APPLE__
  std::string program = "open";
  char** const environment = *::_NSGetEnviron();
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_CLOEXEC_DEFAULT);
#else
  std::string program = "xdg-open";
  char** const environment = environ;
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  ::posix_spawn_file_actions_addclosefrom_np(&files, 3);
#endif
  const std::array<char*, 3> words{program.data(), url.data(), nullptr};
  pid_t child = 0;
  const bool started = ::posix_spawnp(&child, words[0], &files, &attributes, words.data(), environment) == 0;
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  if (started) std::thread([child] { ::waitpid(child, nullptr, 0); }).detach();
  return started;
}

}  // namespace kibitzer::platform
