#include "core/hash.h"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>

#include "core/random.h"

namespace kibitzer {

uint64_t xxHash(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

uint64_t stableHash(std::string_view bytes) {
  uint64_t sum = bytes.size();
  for (size_t at = 0; at < bytes.size(); at += sizeof sum) {
    uint64_t word = 0;
    if (bytes.size() - at >= sizeof word) {
      std::memcpy(&word, &bytes[at], sizeof word);  // a copy of a fixed size is a single load
    } else {
      std::memcpy(&word, &bytes[at], bytes.size() - at);
    }
    sum = mix(sum + word + 1);
  }
  return sum;
}

std::string checksumText(std::string_view bytes) { return fmt::format("xxh3:{:016x}", xxHash(bytes)); }

bool matchesChecksumText(std::string_view bytes, std::string_view stored) {
  return stored == (stored.starts_with("xxh3:") ? checksumText(bytes) : fmt::format("{:016x}", stableHash(bytes)));
}

}  // namespace kibitzer
