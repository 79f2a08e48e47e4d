#pragma once

#include <cstdint>
#include <limits>

#include "core/clock.h"

namespace kibitzer::dots {

/// When a search gives up: at the deadline, or once its count of positions has come to `examined`.
struct Limit {
  Deadline deadline{std::nullopt, nullptr};
  uint64_t examined = std::numeric_limits<uint64_t>::max();

  bool reached(uint64_t count) const { return count >= examined || deadline.passed(); }
};

}  // namespace kibitzer::dots
