#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

#include "command.h"
#include "flags.h"
#include "input.h"
#include "match/records.h"
#include "match_output.h"
#include "solve_output.h"

namespace kibitzer::cli {
namespace {

namespace fs = std::filesystem;

Exit mergeMatch(const std::vector<std::string>& paths, const Arguments& arguments) {
  const MatchOutput output(arguments.options, paths);
  try {
    output.write(match::mergeShards(paths, arguments.options.isOn("ignore-files")));
  } catch (const match::ChangedBot& error) {
    throw InputError(Message("merge.changed_bot", {{"cause", error.message()}}));
  }
  return Exit::Done;
}

Exit mergeSolve(const std::vector<std::string>& paths, const Arguments& arguments) {
  for (const std::string flag : {"csv", "report", "ignore-files"}) {
    if (arguments.options.has(flag)) throw InputError(Message("merge.only_for_matches", {{"flag", flag}}));
  }
  service::ShardMerger merger;
  for (const std::string& path : paths) loadFile(path, [&](const std::string& bytes) { merger.add(bytes); });
  const auto [file, answer] = merger.merge();
  writeSolveOutput(file, answer, arguments);
  return Exit::Done;
}

/// A kind of job that can be split with --shard.
struct ShardKind {
  bool (*recognises)(std::string_view firstBytes);
  Exit (*merge)(const std::vector<std::string>& paths, const Arguments& arguments);
};

constexpr std::array kKinds{
    ShardKind{match::looksLikeMatch, mergeMatch},
    ShardKind{service::looksLikeSolveShard, mergeSolve},
};

const ShardKind* kindOf(const fs::path& path) {
  if (!fs::is_regular_file(path)) return nullptr;
  std::string firstBytes(64, '\0');
  std::ifstream file(path, std::ios::binary);
  firstBytes.resize(file.read(firstBytes.data(), std::ssize(firstBytes)).gcount());
  const auto* found = std::ranges::find_if(kKinds, [&](const ShardKind& kind) { return kind.recognises(firstBytes); });
  return found == kKinds.end() ? nullptr : found;
}

/// A file, or the files of a folder that are shards.
std::vector<std::string> shardsAt(const std::string& path) {
  if (!fs::exists(path)) throw FileError(path, InputError(Message("merge.no_such_path")));
  std::vector<std::string> shards;
  if (fs::is_directory(path)) {
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
      if (kindOf(entry.path()) != nullptr) shards.push_back(entry.path());
    }
  } else if (kindOf(path) != nullptr) {
    shards.push_back(path);
  }
  if (shards.empty()) {
    throw FileError(path, InputError(Message("merge.no_shard")));
  }
  std::sort(shards.begin(), shards.end());
  return shards;
}

Exit runMerge(const Arguments& arguments) {
  std::vector<std::string> shards;
  for (const std::string& path : arguments.list("SHARDS")) {
    for (std::string& shard : shardsAt(path)) shards.push_back(std::move(shard));
  }
  const ShardKind* kind = kindOf(shards.front());
  for (const std::string& shard : shards) {
    if (kindOf(shard) != kind)
      throw FileError(shard, InputError(Message("merge.other_kind", {{"other", shards.front()}})));
  }
  return kind->merge(shards, arguments);
}

}  // namespace

Command mergeCommand() {
  return {"merge",
          "Put the shards of a job together",
          flags::join({{{"SHARDS", "", "Folders of --save, or files of --json", Flag::Kind::List, true},
                        {"--ignore-files", "", "Merge even if an outside bot's files differed between shards",
                         Flag::Kind::Switch}},
                       MatchOutput::flags()}),
          {"merge results/", "merge shard-1.json shard-2.json --report match.html"},
          runMerge};
}

}  // namespace kibitzer::cli
