#include "platform/zeroed_memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <new>
#include <system_error>

namespace kibitzer::platform {

#ifdef __EMSCRIPTEN__
constexpr std::align_val_t kCacheLine{64};

// Emscripten's mmap writes every zero. But memory past the heap's present end has never been used, and is zero already.
// That holds while no other thread allocates, and the site makes its tables before its threads begin.
ZeroedMemory::ZeroedMemory(size_t bytes) : bytes_(bytes) {
  char* const unused = static_cast<char*>(sbrk(0));
  start_ = operator new(bytes, kCacheLine);
  std::fill(as<char>(), std::clamp(unused, as<char>(), as<char>() + bytes), 0);
}

ZeroedMemory::~ZeroedMemory() { operator delete(start_, bytes_, kCacheLine); }
#else
ZeroedMemory::ZeroedMemory(size_t bytes)
    : start_(mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)),
      bytes_(bytes) {
  if (start_ == MAP_FAILED) {
    throw std::system_error(errno, std::generic_category(), "cannot reserve the solver's table; try a lower --memory");
  }
#ifdef MADV_HUGEPAGE
  // Large pages make look-ups quicker. The start keeps small ones, so that a short search does not pay for one.
  constexpr size_t kSmallStart = size_t{1} << 20;
  if (bytes > kSmallStart) madvise(as<char>() + kSmallStart, bytes - kSmallStart, MADV_HUGEPAGE);
#endif
}

ZeroedMemory::~ZeroedMemory() { munmap(start_, bytes_); }
#endif

}  // namespace kibitzer::platform
