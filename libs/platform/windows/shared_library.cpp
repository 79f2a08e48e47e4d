#include "platform/shared_library.h"

#include <stdexcept>

// The program is one file, and Windows has no usual place for other people's libraries.
namespace kibitzer::platform {

bool SharedLibrary::isSupported() { return false; }

std::optional<SharedLibrary> SharedLibrary::load(const char* /*name*/, int /*version*/) { return std::nullopt; }

void* SharedLibrary::address(const char* /*name*/) const { throw std::logic_error("no library is ever loaded"); }

}  // namespace kibitzer::platform
