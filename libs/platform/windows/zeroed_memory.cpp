#include "platform/zeroed_memory.h"

#include "platform/windows/calls.h"

namespace kibitzer::platform {

// All of it counts against the limit of the memory and the page file at once, but a page is given only when touched.
ZeroedMemory::ZeroedMemory(size_t bytes)
    : start_(::VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE)), bytes_(bytes) {
  if (start_ == nullptr)
    throw std::system_error(lastError(), "cannot reserve the solver's table; try a lower --memory");
}

ZeroedMemory::~ZeroedMemory() { ::VirtualFree(start_, 0, MEM_RELEASE); }

}  // namespace kibitzer::platform
