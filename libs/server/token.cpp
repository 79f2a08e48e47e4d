#include "server/token.h"

#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace kibitzer::server {

std::string freshToken() {
  std::array<uint64_t, 2> bits{};
  if (::getentropy(bits.data(), sizeof bits) != 0) throw std::system_error(errno, std::generic_category(), "no token");
  return fmt::format("{:016x}{:016x}", bits[0], bits[1]);
}

}  // namespace kibitzer::server
