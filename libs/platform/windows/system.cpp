#include "platform/system.h"

// clang-format off: Winsock comes before windows.h, and the rest after it.
#include <winsock2.h>
#include <ws2tcpip.h>
#include <bcrypt.h>
#include <iphlpapi.h>
#include <objbase.h>
#include <shellapi.h>
// clang-format on

#include <array>

#include "platform/environment.h"
#include "platform/windows/calls.h"

namespace kibitzer::platform {

std::vector<NetworkInterface> networkInterfaces() {
  std::vector<IP_ADAPTER_ADDRESSES> storage;
  ULONG size = 1 << 14;
  ULONG result = ERROR_BUFFER_OVERFLOW;
  while (result == ERROR_BUFFER_OVERFLOW) {
    storage.resize(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    const ULONG unwanted = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    result = ::GetAdaptersAddresses(AF_INET, unwanted, nullptr, storage.data(), &size);
  }
  std::vector<NetworkInterface> found;
  if (result != NO_ERROR) return found;
  for (const IP_ADAPTER_ADDRESSES* adapter = storage.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    const bool isTunnel =
        adapter->IfType == IF_TYPE_PPP || adapter->IfType == IF_TYPE_TUNNEL || adapter->IfType == IF_TYPE_PROP_VIRTUAL;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      ::inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(entry->Address.lpSockaddr)->sin_addr, text.data(),
                  text.size());
      // The description names the driver, where the name may be a mere "Ethernet 2".
      found.push_back({narrowed(adapter->Description), text.data(), isTunnel});
    }
  }
  return found;
}

bool needsAddressReuse() { return false; }

std::error_code socketError(int number) { return errorOf(number); }

// Windows has no such limit.
void allowManyConnections() {}

void lowerThreadPriority() { ::SetThreadPriority(::GetCurrentThread(), THREAD_PRIORITY_LOWEST); }

uint64_t secureRandom() {
  uint64_t bits = 0;
  if (::BCryptGenRandom(nullptr, reinterpret_cast<UCHAR*>(&bits), sizeof bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG) < 0)
    throw std::system_error(make_error_code(std::errc::io_error), "cannot get random numbers");
  return bits;
}

double processorSeconds() {
  FILETIME started, ended, system, user;
  check(::GetProcessTimes(::GetCurrentProcess(), &started, &ended, &system, &user));
  const auto ticks = [](const FILETIME& time) { return uint64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime; };
  constexpr double kTicksASecond = 1e7;
  return static_cast<double>(ticks(system) + ticks(user)) / kTicksASecond;
}

std::filesystem::path executablePath() {
  return textFrom([](wchar_t* text, DWORD size) { return ::GetModuleFileNameW(nullptr, text, size); });
}

// cmd.exe expands variables, and has no `~` and no wildcards.
std::optional<std::vector<std::string>> expandShellWord(const std::string& word) {
  const std::wstring wide = widened(word);
  std::wstring value =
      textFrom([&](wchar_t* text, DWORD size) { return ::ExpandEnvironmentStringsW(wide.c_str(), text, size); });
  std::erase(value, L'\0');  // this function counts the terminator
  std::erase(value, L'"');
  return std::vector{narrowed(value)};
}

bool hasDesktop() { return environmentVariable("SSH_CONNECTION").empty(); }

bool openBrowser(std::string url) {
  const bool usesCom = SUCCEEDED(::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE));
  const std::wstring address = widened(url);
  SHELLEXECUTEINFOW request{};
  request.cbSize = sizeof request;
  request.fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
  request.lpFile = address.c_str();
  request.nShow = SW_SHOWNORMAL;
  const bool started = ::ShellExecuteExW(&request) != FALSE;
  if (usesCom) ::CoUninitialize();
  return started;
}

}  // namespace kibitzer::platform
