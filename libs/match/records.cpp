#include "match/records.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <nlohmann/json.hpp>
#include <system_error>

#include "core/hash.h"
#include "match/shard_report.h"
#include "service/json.h"
#include "service/json_numbers.h"
#include "text/words.h"

namespace kibitzer::match {
namespace {

using service::Json;
using service::readWhole;
using service::whole;

constexpr std::string_view kJournalStart = R"({"kind":"match","format")";

std::string withChecksum(Json json) {
  const std::string check = checksumText(service::toLine(json));
  json["check"] = check;
  return service::toLine(json);
}

Json withoutChecksum(Json json) {
  const std::string check = json.at("check");
  json.erase("check");
  if (!matchesChecksumText(service::toLine(json), check)) throw InputError(Message("match_file.bad_checksum"));
  return json;
}

Json toJson(const Plan& plan) {
  Json json;
  json["release"] = plan.release;
  json["game"] = plan.game;
  json["players"] = plan.players;
  json["settings"] = Json::object();
  for (const auto& [key, value] : plan.settings) json["settings"][key] = value;
  json["opening"] = plan.opening;
  if (plan.openings.count > 0) json["openings"] = {{"count", plan.openings.count}, {"digest", plan.openings.digest}};
  json["games"] = plan.games;
  json["seed"] = plan.seed;
  for (const Entrant& bot : plan.bots) {
    json["bots"].push_back(bot.identity);
    json["labels"].push_back(bot.label);
    Json& files = json["files"].emplace_back(Json::array());
    for (const FileDigest& file : bot.files) files.push_back(Json::array({file.name, file.contents}));
  }
  json["sprt"] = nullptr;
  if (plan.sprt) json["sprt"] = {{"elo", plan.sprt->elo}, {"error", plan.sprt->error}};
  return json;
}

Heading headingOf(const Json& stored) {
  const int format = whole<int>(stored.at("format"));
  if (format > Heading::kFormat) throw InputError(Message("match_file.later_release"));
  const Json json = withoutChecksum(stored);
  const Json& given = json.at("plan");
  Plan plan;
  given.at("release").get_to(plan.release);
  given.at("game").get_to(plan.game);
  readWhole(given.at("players"), plan.players);
  for (const auto& [key, value] : given.at("settings").get_ref<const Json::object_t&>()) {
    plan.settings.emplace_back(key, value.get<std::string>());
  }
  readWhole(given.at("opening"), plan.opening);
  if (given.contains("openings")) {
    readWhole(given["openings"].at("count"), plan.openings.count);
    given["openings"].at("digest").get_to(plan.openings.digest);
  }
  readWhole(given.at("games"), plan.games);
  readWhole(given.at("seed"), plan.seed);
  for (size_t bot = 0; bot < given.at("bots").size(); ++bot) {
    plan.bots.push_back({given.at("labels").at(bot).get<std::string>(), given.at("bots").at(bot).get<std::string>()});
    if (format == 1) continue;
    for (const Json& file : given.at("files").at(bot))
      plan.bots.back().files.push_back({file.at(0).get<std::string>(), file.at(1).get<std::string>()});
  }
  if (const Json& sprt = given.at("sprt"); !sprt.is_null()) {
    plan.sprt = {sprt.at("elo").get<double>(), sprt.at("error").get<double>()};
  }
  if (plan.players < 1 || plan.players > std::ssize(plan.bots) || plan.bots.size() > kMaxBots || plan.games < 1 ||
      plan.games > kMaxGames) {
    throw InputError(Message("match_file.impossible_plan"));
  }
  return {plan, Shard::parse(json.at("shard").get<std::string>()), format};
}

Json toJson(const SeatOutcome& seat) {
  Json json;
  json["total"] = seat.total;
  json["first"] = seat.first;
  for (const ScoreLine& line : seat.lines) json["lines"][line.key] = line.points;
  for (const GoalCheck& goal : seat.goals) json["goals"][goal.goal] = goal.met;
  json["moves"] = seat.moves;
  json["nanoseconds"] = seat.nanoseconds;
  json["examined"] = seat.examined;
  return json;
}

SeatOutcome seatOf(const Json& json) {
  SeatOutcome seat;
  readWhole(json.at("total"), seat.total);
  json.at("first").get_to(seat.first);
  const Json lines = json.value("lines", Json::object());
  const Json goals = json.value("goals", Json::object());
  for (const auto& [key, points] : lines.get_ref<const Json::object_t&>())
    seat.lines.push_back({key, whole<int>(points)});
  for (const auto& [goal, met] : goals.get_ref<const Json::object_t&>()) seat.goals.push_back({goal, met.get<bool>()});
  readWhole(json.at("moves"), seat.moves);
  readWhole(json.at("nanoseconds"), seat.nanoseconds);
  readWhole(json.at("examined"), seat.examined);
  return seat;
}

Record recordOf(const Json& json, int players) {
  Record record;
  Outcome& outcome = record.outcome;
  outcome.game = whole<int>(json.at("game")) - int64_t{1};
  for (const Json& seat : json.at("seats")) outcome.seats.push_back(seatOf(seat));
  if (json.contains("forfeit")) {
    const int player = whole<int>(json["forfeit"].at("player"));
    if (player < 1 || player > players) throw InputError(Message("match_file.forfeit_without_seat"));
    outcome.forfeit = {player - 1, json["forfeit"].at("cause").get<std::string>()};
  }
  if (std::ssize(outcome.seats) != players) throw InputError(Message("match_file.wrong_seat_count"));
  readWhole(json.at("fingerprint"), outcome.fingerprint);
  record.elapsed = json.at("milliseconds").get<double>() / 1000;
  return record;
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
  const Outcome& outcome = record.outcome;
  Json json;
  json["game"] = outcome.game + 1;
  for (const SeatOutcome& seat : outcome.seats) json["seats"].push_back(toJson(seat));
  if (outcome.forfeit) json["forfeit"] = {{"player", outcome.forfeit->seat + 1}, {"cause", outcome.forfeit->cause}};
  json["fingerprint"] = outcome.fingerprint;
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

bool lacksHeading(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::string line;
  return std::getline(file, line).eof() && (line.starts_with(kJournalStart) || kJournalStart.starts_with(line));
}

RecordReader::RecordReader(std::string path) : path_(std::move(path)), file_(path_, std::ios::binary) {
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
