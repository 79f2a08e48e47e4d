#include <fmt/core.h>

#include <map>

#include "match/match.h"
#include "match/records.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

using Readers = std::map<int, RecordReader>;

std::string nameOf(const RecordReader& reader) {
  const Shard& shard = reader.heading().shard;
  return fmt::format("{} (shard {}/{})", text::printable(reader.path()), shard.index, shard.count);
}

void addShard(RecordReader reader, Readers& readers) {
  const Heading& heading = reader.heading();
  if (!readers.empty()) {
    const RecordReader& other = readers.begin()->second;
    std::optional<Message> differs = difference(other.heading().plan, heading.plan);
    if (!differs && other.heading().shard.count != heading.shard.count) differs = Message("match.split_differs");
    if (differs)
      throw InputError(Message("match.shards_differ",
                               {{"first", nameOf(other)}, {"second", nameOf(reader)}, {"difference", *differs}}));
  }
  const int index = heading.shard.index;
  if (readers.contains(index))
    throw InputError(
        Message("match.shards_overlap", {{"first", nameOf(reader)}, {"second", nameOf(readers.at(index))}}));
  readers.emplace(index, std::move(reader));
}

/// Any two shards, since one of them may know a file that the others do not.
void refuseChangedBots(const Readers& readers) {
  for (auto one = readers.begin(); one != readers.end(); ++one) {
    for (auto other = readers.begin(); other != one; ++other) {
      const std::optional<Message> differs = fileDifference(other->second.heading().plan, one->second.heading().plan);
      if (!differs) continue;
      throw ChangedBot(
          Message("match.shard_bots_differ",
                  {{"first", nameOf(other->second)}, {"second", nameOf(one->second)}, {"difference", *differs}}));
    }
  }
}

void refuseMissing(const Readers& readers, int shards) {
  std::string missing;
  for (int index = 1; index <= shards; ++index) {
    if (!readers.contains(index)) missing += fmt::format("{}{}/{}", missing.empty() ? "" : ", ", index, shards);
  }
  if (!missing.empty()) throw InputError(Message("match.missing_shards", {{"shards", missing}}));
}

}  // namespace

Result mergeShards(std::span<const std::string> paths, bool ignoreFiles, bool listGames) {
  if (paths.empty()) throw InputError(Message("match.no_shards"));
  Readers readers;
  for (const std::string& path : paths) addShard(RecordReader(path), readers);
  const Heading heading = readers.begin()->second.heading();
  refuseMissing(readers, heading.shard.count);
  if (!ignoreFiles) refuseChangedBots(readers);

  Result result{Tally(heading.plan)};
  if (listGames) result.gameRows.emplace();
  std::map<int, double> secondsOfShard;
  while (result.tally.games < heading.plan.games) {
    const int index = result.tally.schedule.shardOf(result.tally.games, heading.shard.count);
    std::optional<Record> record = readers.at(index).next();
    // A test of format 1 counted repeats, so it may have stopped before today's does.
    if (!record && (result.complete() || (heading.format == 1 && heading.plan.sprt))) break;
    if (!record) {
      throw InputError(
          Message("match.unfinished_shard", {{"shard", nameOf(readers.at(index))}, {"game", result.tally.games + 1}}));
    }
    secondsOfShard[index] = record->elapsed;
    result.count(std::move(record->outcome));
  }
  result.tally.finish();
  for (const auto& [index, seconds] : secondsOfShard) result.seconds += seconds;
  return result;
}

}  // namespace kibitzer::match
