#include "platform/shared_library.h"

#include <dlfcn.h>

#include <array>
#include <stdexcept>
#include <string>

namespace kibitzer::platform {

// A program that holds its own C library finds no symbol in this way. What it loaded would bring a second one.
bool SharedLibrary::isSupported() { return ::dlsym(RTLD_DEFAULT, "dlopen") != nullptr; }

std::optional<SharedLibrary> SharedLibrary::load(const char* name, int version) {
  if (!isSupported()) return std::nullopt;
#ifdef __APPLE__
  const std::string file = std::string("lib") + name + '.' + std::to_string(version) + ".dylib";
  const std::array places{file, "/opt/homebrew/lib/" + file, "/usr/local/lib/" + file};
#else
  const std::array places{std::string("lib") + name + ".so." + std::to_string(version)};
#endif
  for (const std::string& place : places) {
    if (void* const handle = ::dlopen(place.c_str(), RTLD_LAZY | RTLD_LOCAL)) return SharedLibrary(handle);
  }
  return std::nullopt;
}

void* SharedLibrary::address(const char* name) const {
  void* const found = ::dlsym(handle_, name);
  if (found == nullptr) throw std::runtime_error(std::string("a library of the system is too old to have ") + name);
  return found;
}

}  // namespace kibitzer::platform
