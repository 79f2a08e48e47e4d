#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cascadia/train/trainer.h"

// The file in which one machine hands its games of a training run to the one that learns.
namespace kibitzer::cascadia {

std::string writeShard(std::span<const PlayedGame> games, const TrainingPlan& plan, int64_t firstGame);
/// Throws InputError for anything but an intact shard of that run, from that game on.
std::vector<PlayedGame> readShard(std::string_view bytes, const TrainingPlan& plan, int64_t firstGame);

}  // namespace kibitzer::cascadia
