#pragma once

#include <initializer_list>
#include <vector>

#include "command.h"
#include "service/bots.h"
#include "service/game_file.h"

// Flags that several commands share, so that they are spelled and explained alike.
namespace kibitzer::cli::flags {

/// The names of all games, joined by "or".
std::string gameNames();

Flag file();
Flag record();
Flag before();
Flag notation();
Flag json();
Flag seed();
Flag bot();
Flag shard();
Flag goal();
Flag countOfASet();
/// Those that service::Thinking::read reads: --time, --work, --threads, --memory, --goal and --model.
std::vector<Flag> thinking();
/// --time, --work, --threads and --memory, where the game's coach has an effort of its own.
std::vector<Flag> coachThinking();
/// Those that service::PuzzleFilter::read reads.
std::vector<Flag> puzzleFilter();
/// Those that readSettings reads, of one game or of all.
std::vector<Flag> settings(std::string_view game = {});

std::vector<Flag> join(std::initializer_list<std::vector<Flag>> groups);

/// The settings of a new game, in a fixed order. --players is left to the caller, who knows the seats.
service::Settings readSettings(const Arguments& arguments);
/// The bots of a list, in which `a,b` is the same as `a b`.
std::vector<service::BotSpec> readBots(const std::vector<std::string>& words);
uint64_t readSeed(const Arguments& arguments);
void refuseJsonWithCsv(const service::Options& options);

}  // namespace kibitzer::cli::flags
