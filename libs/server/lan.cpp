#include "server/lan.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <qrcodegen/qrcodegen.hpp>

namespace kibitzer::server {

std::vector<std::string> lanAddresses() {
  std::vector<std::string> addresses;
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return addresses;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & IFF_RUNNING) != 0 && (entry->ifa_flags & IFF_LOOPBACK) == 0;
    if (!usable || entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr, text.data(), text.size());
    addresses.emplace_back(text.data());
  }
  ::freeifaddrs(first);
  return addresses;
}

std::string qrCode(const std::string& content, const render::Style& style) {
  constexpr int kMargin = 4;
  constexpr std::array<std::string_view, 4> kBlocks{"█", "▄", "▀", " "};  // by which of the two halves are dark
  constexpr render::Paint kWhiteOnBlack{.foreground = 231, .background = 16};
  const auto code = qrcodegen::QrCode::encodeText(content.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string picture;
  for (int y = -kMargin; y < code.getSize() + kMargin; y += 2) {
    std::string row;
    for (int x = -kMargin; x < code.getSize() + kMargin; ++x) {
      row += kBlocks[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    }
    picture += style.paint(row, kWhiteOnBlack) + '\n';
  }
  return picture;
}

}  // namespace kibitzer::server
