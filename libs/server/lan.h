#pragma once

#include <string>
#include <vector>

#include "render/style.h"

namespace kibitzer::server {

/// This machine's IPv4 addresses beside loopback.
std::vector<std::string> lanAddresses();

/// A QR code in block characters. Without colour it is drawn for light text on a dark terminal.
std::string qrCode(const std::string& content, const render::Style& style);

}  // namespace kibitzer::server
