#pragma once

#include <string>
#include <vector>

#include "command.h"
#include "match/setup.h"

// What `match` and `tournament` read alike.
namespace kibitzer::cli {

/// From --opening to --bot-memory.
std::vector<Flag> gamePlayingFlags();
match::MatchOptions readMatchOptions(const Arguments& arguments);
/// The files that no output may replace.
std::vector<std::string> inputsOfBots(const std::vector<match::Contestant>& bots, const service::Options& options);
/// Says that the games were cut short, and how to go on.
Exit noteInterruption(const service::Options& options);

}  // namespace kibitzer::cli
