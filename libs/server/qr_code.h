#pragma once

#include <string>

#include "render/style.h"

namespace kibitzer::server {

/// A QR code in block characters. Without colour it is drawn for light text on a dark terminal.
std::string qrCode(const std::string& content, const render::Style& style);

}  // namespace kibitzer::server
