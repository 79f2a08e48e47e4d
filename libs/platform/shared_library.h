#pragma once

#include <optional>

namespace kibitzer::platform {

/// A library that is loaded only when it is needed, and then stays for the life of the process.
class SharedLibrary {
 public:
  /// False in a program that is linked statically, as the downloads are.
  static bool isSupported();
  /// By its name and the version of its interface, as "heif" and 1. Nothing if it is not installed.
  static std::optional<SharedLibrary> load(const char* name, int version);

  /// Throws std::runtime_error if the library lacks it.
  template <class Function>
  Function* function(const char* name) const {
    return reinterpret_cast<Function*>(address(name));
  }

 private:
  explicit SharedLibrary(void* handle) : handle_(handle) {}
  void* address(const char* name) const;

  void* handle_;
};

}  // namespace kibitzer::platform
