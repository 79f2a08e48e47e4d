#pragma once

#include <cstdint>
#include <memory>

#include "game/episode.h"

namespace kibitzer::envs {

/// Of a playable position. Throws InputError if its game has no environments. The build generates this function.
std::unique_ptr<Episode> episodeOf(const Position& position);
InputError noEnvironment(const Game& game);

/// Why an action that the mask does not allow is refused.
Message refusalOf(const Episode& episode, int64_t action);

inline bool allows(std::span<const int8_t> mask, int64_t action) {
  return static_cast<uint64_t>(action) < mask.size() && mask[action] != 0;
}

}  // namespace kibitzer::envs
