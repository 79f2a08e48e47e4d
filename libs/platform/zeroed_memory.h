#pragma once

#include <cstddef>

namespace kibitzer::platform {

/// Zeroed memory that costs nothing until it is touched.
class ZeroedMemory {
 public:
  /// Throws std::system_error if the address space cannot be had.
  explicit ZeroedMemory(size_t bytes);
  ZeroedMemory(const ZeroedMemory&) = delete;
  ZeroedMemory& operator=(const ZeroedMemory&) = delete;
  ~ZeroedMemory();

  template <class T>
  T* as() const {
    return static_cast<T*>(start_);
  }

 private:
  void* start_;
  size_t bytes_;
};

}  // namespace kibitzer::platform
