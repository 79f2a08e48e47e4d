#include "server/lan.h"

#include <algorithm>
#include <array>
#include <string_view>

#include "text/words.h"

namespace kibitzer::server {
namespace {

/// How the names start that VPNs, containers and virtual machines give their interfaces, on any system.
constexpr std::array kVirtualNames{"tun",    "tap",    "utun",     "wg",     "ppp",      "ipsec",      "tailscale",
                                   "zt",     "ham",    "docker",   "br-",    "veth",     "virbr",      "lxc",
                                   "lxd",    "incus",  "podman",   "cni",    "flannel",  "cali",       "vmnet",
                                   "vmware", "vbox",   "bridge",   "mpqemu", "zerotier", "virtualbox", "openvpn",
                                   "nord",   "proton", "waydroid", "hyper-v"};

enum class Likelihood : uint8_t { HomeNetwork, OtherNetwork, Unlikely };

Likelihood likelihoodOf(const platform::NetworkInterface& candidate) {
  const std::string name = text::lower(candidate.name);
  const bool isVirtual = std::ranges::any_of(kVirtualNames, [&](const char* start) { return name.starts_with(start); });
  const bool selfAssigned = candidate.address.starts_with("169.254.");
  if (candidate.pointToPoint || isVirtual || selfAssigned) return Likelihood::Unlikely;
  return candidate.address.starts_with("192.168.") ? Likelihood::HomeNetwork : Likelihood::OtherNetwork;
}

}  // namespace

std::vector<std::string> addressesForPhones(std::span<const platform::NetworkInterface> interfaces) {
  std::vector<std::string> addresses;
  for (const Likelihood wanted : {Likelihood::HomeNetwork, Likelihood::OtherNetwork, Likelihood::Unlikely}) {
    if (wanted == Likelihood::Unlikely && !addresses.empty()) break;
    for (const platform::NetworkInterface& candidate : interfaces) {
      if (likelihoodOf(candidate) == wanted) addresses.push_back(candidate.address);
    }
  }
  return addresses;
}

}  // namespace kibitzer::server
