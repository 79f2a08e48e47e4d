#pragma once

#include <span>
#include <string>
#include <vector>

#include "platform/system.h"

namespace kibitzer::server {

/// The addresses at which a phone on the same Wi-Fi is likely to reach this machine, the likeliest first. Those of
/// VPNs, containers and virtual machines are given only if there is no other.
std::vector<std::string> addressesForPhones(std::span<const platform::NetworkInterface> interfaces);

}  // namespace kibitzer::server
