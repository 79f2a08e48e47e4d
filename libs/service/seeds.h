#pragma once

#include <cstdint>

#include "core/random.h"
#include "game/position.h"

// One seed from the user gives both the deals and the bots' seeds, as separate streams.
namespace kibitzer::service {

enum class Stream { Deals, Bots, Seating, Openings, Redeals };

constexpr Deal dealOf(uint64_t seed, int64_t deal) { return {deriveSeed(seed, Stream::Deals, deal)}; }

/// Half of the bits are dropped, since the whole could be unmixed into the user's seed, and so into the deal.
constexpr uint64_t botSeedOf(uint64_t seed, int64_t game, int64_t move) {
  return deriveSeed(seed, Stream::Bots, game, move) >> 32;
}

}  // namespace kibitzer::service
