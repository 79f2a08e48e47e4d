#include "server/token.h"

#include <fmt/core.h>

#include "platform/system.h"

namespace kibitzer::server {

std::string freshToken() { return fmt::format("{:016x}{:016x}", platform::secureRandom(), platform::secureRandom()); }

}  // namespace kibitzer::server
