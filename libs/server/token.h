#pragma once

#include <string>

namespace kibitzer::server {

/// 128 bits from the operating system, in hexadecimal.
std::string freshToken();

}  // namespace kibitzer::server
