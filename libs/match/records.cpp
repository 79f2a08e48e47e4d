#include "match/records.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <nlohmann/json.hpp>
#include <system_error>

#include "match/record_json.h"
#include "match/shard_report.h"
#include "service/json.h"
#include "service/json_numbers.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

using service::Json;
using service::whole;

constexpr std::string_view kJournalStart = R"({"kind":"match","format")";

Heading headingOf(const Json& stored) {
  const int format = whole<int>(stored.at("format"));
  if (format > Heading::kFormat) throw InputError(Message("match_file.later_release"));
  const Json json = withoutChecksum(stored);
  const Plan plan = planOf(json.at("plan"), format > 1);
  if (plan.players < 1 || plan.players > std::ssize(plan.bots) || plan.bots.size() > kMaxBots || plan.games < 1 ||
      plan.games > kMaxGames) {
    throw InputError(Message("match_file.impossible_plan"));
  }
  return {plan, Shard::parse(json.at("shard").get<std::string>()), format};
}

Record recordOf(const Json& json, int players) {
  return {outcomeOf(json, players), json.at("milliseconds").get<double>() / 1000};
}

Json comparable(Plan plan) {
  std::ranges::sort(plan.settings);
  Json json = toJson(plan);
  json.erase("labels");
  json.erase("files");
  json.erase("openings");
  return json;
}

/// A bot of `other` that differs only in the digest of its command, which would tell a reader nothing.
const Entrant* withOtherCommand(const Plan& one, const Plan& other) {
  const auto beforeDigest = [](std::string_view identity) { return identity.substr(0, identity.rfind(':')); };
  for (size_t bot = 0; bot < std::min(one.bots.size(), other.bots.size()); ++bot) {
    const std::string& mine = one.bots[bot].identity;
    const std::string& theirs = other.bots[bot].identity;
    if (mine.starts_with("exec:") && mine != theirs && beforeDigest(mine) == beforeDigest(theirs))
      return &other.bots[bot];
  }
  return nullptr;
}

/// Leaves the file at its start.
bool startsWith(std::istream& file, std::string_view prefix) {
  std::string first(prefix.size(), '\0');
  file.read(first.data(), std::ssize(first));
  file.clear();
  file.seekg(0);
  return first == prefix;
}

}  // namespace

std::string toLine(const Heading& heading) {
  Json json;
  json["kind"] = "match";
  json["format"] = Heading::kFormat;
  json["shard"] = fmt::format("{}/{}", heading.shard.index, heading.shard.count);
  json["plan"] = toJson(heading.plan);
  return withChecksum(json);
}

std::string toLine(const Record& record) {
  Json json = toJson(record.outcome);
  json["milliseconds"] = std::llround(record.elapsed * 1000);
  return withChecksum(json);
}

std::optional<Message> difference(const Plan& one, const Plan& other) {
  if (one.openings.digest != other.openings.digest) return Message("match.openings_differ");
  const Json ones = comparable(one);
  const Json others = comparable(other);
  for (const auto& [key, value] : ones.get_ref<const Json::object_t&>()) {
    const std::string mine = service::toLine(value);
    const std::string theirs = service::toLine(others[key]);
    if (mine == theirs) continue;
    if (const Entrant* bot = key == "bots" ? withOtherCommand(one, other) : nullptr)
      return Message("match.command_differs", {{"bot", text::printable(bot->label)}});
    return Message("match.value_differs",
                   {{"key", key}, {"first", text::printable(mine)}, {"second", text::printable(theirs)}});
  }
  return std::nullopt;
}

std::optional<Message> fileDifference(const Plan& one, const Plan& other) {
  for (size_t bot = 0; bot < one.bots.size(); ++bot) {
    const std::vector<FileDigest>& known = one.bots[bot].files;
    for (const FileDigest& file : other.bots[bot].files) {
      const auto same = std::ranges::find(known, file.name, &FileDigest::name);
      if (same != known.end() && same->contents != file.contents) return fileDiffers(file, other.bots[bot]);
    }
  }
  return std::nullopt;
}

Message fileDiffers(const FileDigest& file, const Entrant& bot) {
  return Message(file.path.empty() ? "match.code_differs" : "match.file_differs",
                 {{"path", text::printable(file.path)}, {"bot", text::printable(bot.label)}});
}

bool looksLikeMatch(std::string_view firstBytes) {
  const std::vector<std::string_view> words = text::split(firstBytes, " \t\r\n{:,");
  return words.size() >= 2 && words[0] == R"("kind")" && words[1] == R"("match")";
}

bool lacksHeading(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string line;
  return std::getline(file, line).eof() && (line.starts_with(kJournalStart) || kJournalStart.starts_with(line));
}

RecordReader::RecordReader(const std::filesystem::path& path) : path_(path.string()), file_(path, std::ios::binary) {
  try {
    if (!file_) throw InputError(Message("bytes.unreadable", {{"reason", std::generic_category().message(errno)}}));
    journal_ = startsWith(file_, kJournalStart);
    const std::optional<Json> json = journal_ ? nextLine() : reportHeading();
    if (!json) throw InputError(Message("match_file.heading_cut_short"));
    heading_ = headingOf(*json);
    if (heading_.format == 1) migration_.emplace(heading_.plan);
    schedule_.emplace(heading_.plan);
  } catch (const InputError& error) {
    throw damaged(error.message());
  } catch (const Json::exception&) {
    throw damaged(Message("match_file.incomplete_heading"));
  }
}

std::optional<Record> RecordReader::next() {
  try {
    const std::optional<Json> json = journal_ ? nextLine() : nextInReport();
    if (!json) return std::nullopt;
    Record record = recordOf(withoutChecksum(*json), heading_.plan.players);
    const int64_t due = schedule_->gameOf(heading_.shard, recordsRead_++);
    if (record.outcome.game != due || due >= heading_.plan.games) {
      throw InputError(Message("match_file.game_out_of_place", {{"game", record.outcome.game + 1}}));
    }
    if (migration_) migration_->apply(record.outcome);
    return record;
  } catch (const InputError& error) {
    throw damaged(error.message());
  } catch (const Json::exception&) {
    throw damaged(Message("match_file.incomplete_record"));
  }
}

std::optional<Json> RecordReader::nextLine() {
  std::string line;
  if (!std::getline(file_, line) || file_.eof()) return std::nullopt;
  ++linesRead_;
  bytesRead_ += line.size() + 1;
  return service::parseObject(line);
}

/// Leaves the file before the first record.
std::optional<Json> RecordReader::reportHeading() {
  const ShardReportLayout layout = scanShardReport(file_);
  Json heading;
  file_.seekg(layout.heading) >> heading;
  file_.seekg(layout.firstRecord);
  return heading;
}

std::optional<Json> RecordReader::nextInReport() {
  if ((file_ >> std::ws).peek() == ']') return std::nullopt;
  if (recordsBegun_++ > 0) file_.ignore();  // the comma
  Json record;
  file_ >> record;
  return record;
}

InputError RecordReader::damaged(const Message& cause) const {
  const std::string place = text::printable(path_) + (linesRead_ == 0 ? "" : fmt::format(":{}", linesRead_));
  return InputError(Message(journal_ || recordsBegun_ == 0 ? "match_file.damaged" : "match_file.damaged_record",
                            {{"place", place}, {"record", recordsBegun_}, {"cause", cause}}));
}

}  // namespace kibitzer::match
