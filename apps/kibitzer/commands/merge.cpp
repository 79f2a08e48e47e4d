#include "command.h"
#include "flags.h"
#include "input.h"
#include "match/records.h"
#include "match/tournament/director.h"
#include "match_output.h"
#include "shard_files.h"
#include "solve_output.h"

namespace kibitzer::cli {
namespace {

Exit mergeGames(ShardKind kind, const std::vector<std::string>& paths, const Arguments& arguments) {
  if (arguments.options.has("time")) throw InputError(Message("merge.only_for_solves", {{"flag", "time"}}));
  const MatchOutput output(arguments.options, paths);
  if (kind == ShardKind::Tournament) {
    output.write(match::mergeTournament(paths));
    return Exit::Done;
  }
  try {
    output.write(match::mergeShards(paths, arguments.options.isOn("ignore-files"), arguments.options.has("games-csv")));
  } catch (const match::ChangedBot& error) {
    throw InputError(Message("merge.changed_bot", {{"cause", error.message()}}));
  }
  return Exit::Done;
}

Exit mergeSolve(const std::vector<std::string>& paths, const Arguments& arguments) {
  for (const std::string flag : {"csv", "games-csv", "report", "ignore-files"}) {
    if (arguments.options.has(flag)) throw InputError(Message("merge.only_for_matches", {{"flag", flag}}));
  }
  Effort effort;
  effort.seconds = arguments.options.positive("time", service::kMaxSeconds);
  const auto [file, answer] = readSolveShards(paths).merge(effort);
  writeSolveOutput(file, answer, arguments);
  return Exit::Done;
}

Exit runMerge(const Arguments& arguments) {
  const auto [kind, paths] = shardsAt(arguments.list("SHARDS"));
  return kind == ShardKind::Solve ? mergeSolve(paths, arguments) : mergeGames(kind, paths, arguments);
}

}  // namespace

Command mergeCommand() {
  return {
      "merge",
      "Put the shards of a job together",
      flags::join(
          {{{"SHARDS", "", "Folders of --save, or files of --json", Flag::Kind::List, true},
            {"--ignore-files", "", "Merge even if an outside bot's files differed between shards", Flag::Kind::Switch},
            {"--time", "SECONDS", "Of a solve: give up then on what the shards left open (default: no limit)"}},
           MatchOutput::flags()}),
      {"merge results/", "merge shard-1.json shard-2.json --report match.html"},
      runMerge};
}

}  // namespace kibitzer::cli
