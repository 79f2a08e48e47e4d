#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kibitzer {

/// XXH3 with 64 bits, which is the checksum in every file that is written today.
uint64_t xxHash(std::string_view bytes);

/// Folds bytes into a number with SplitMix64, as deriveSeed folds integers. It can never change: puzzle ids, seeds,
/// bench signatures and the identities in a saved match are defined by it, and none of them can be worked back from
/// what users have stored. It is also the checksum in the files of release 0.1.0.
uint64_t stableHash(std::string_view bytes);

/// The checksum of a JSON record, as it is stored: "xxh3:" and sixteen hex digits.
std::string checksumText(std::string_view bytes);
/// Also accepts the bare digits of release 0.1.0, since a journal that was resumed has lines of both kinds.
bool matchesChecksumText(std::string_view bytes, std::string_view stored);

}  // namespace kibitzer
