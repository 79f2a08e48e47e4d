#include "service/solve.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/hash.h"
#include "dots/game.h"
#include "dots/position.h"
#include "dots/solver/solve.h"
#include "service/coach/coaching.h"
#include "service/json_numbers.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

constexpr int kShardVersion = 2;
constexpr int kMaxShards = 1000;

const dots::Board& boardOf(const GameFile& file) {
  if (&file.position->game() == &dots::game()) return dots::boardOf(*file.position);
  throw InputError(fmt::format("{} has no exact values; use advise", file.position->game().title()));
}

Range rangeOf(dots::Bounds bounds) { return {bounds.low, bounds.high}; }

dots::SolveJob jobOf(const SolveQuestion& question) {
  dots::SolveJob job{question.effort, question.all, question.book};
  if (question.progress) {
    job.progress = [&](const dots::SolveProgress& soFar) {
      question.progress(rangeOf(soFar.value), soFar.linesSolved, soFar.examined);
    };
  }
  job.resumeFrom = question.resumeFrom;
  job.checkpoint = question.checkpoint;
  job.checkpointSeconds = question.checkpointSeconds.value_or(job.checkpointSeconds);
  return job;
}

SolveAnswer answerOf(const GameFile& file, const dots::SolveJob& job, Language language) {
  const Stopwatch watch;
  dots::Solution solution = dots::solve(boardOf(file), job);
  SolveAnswer answer{solution.finished, rangeOf(solution.value), {}, {}, std::move(solution.play)};
  for (dots::SolvedLine& line : solution.lines) {
    answer.timed.advice.moves.push_back(std::move(line.rated));
    answer.ranges.push_back(rangeOf(line.bounds));
  }
  answer.timed.advice.examined = solution.examined;
  answer.timed.seconds = watch.seconds();
  answer.timed = explained(*file.position, std::move(answer.timed), language);
  return answer;
}

void addRange(Range range, Json& json) {
  json["at_least"] = range.atLeast;
  json["at_most"] = range.atMost;
}

/// The checksum covers what a shard claims to have proved, since a changed digit there would be believed.
std::string claimsOf(const Json& shard) { return toLine(shard.at("position")) + toLine(shard.at("parts")); }

}  // namespace

SolveQuestion SolveQuestion::read(const Options& options, const Thinking& thinking) {
  SolveQuestion question{thinking.effort(0), options.isOn("all"), !options.isOn("no-book")};
  question.effort.seconds = thinking.seconds;
  question.language = readLanguage(options);
  return question;
}

void checkCheckpoint(std::string_view bytes) { unseal(dots::kCheckpointFile, bytes); }

SolveAnswer solve(const GameFile& file, const SolveQuestion& question) {
  return answerOf(file, jobOf(question), question.language);
}

Json solveJson(const GameFile& file, const SolveAnswer& answer) {
  Question question;
  question.bot.label = "solver";
  Json json = adviceJson(file, question, answer.timed);
  json.erase("seed");
  for (size_t index = 0; index < answer.ranges.size(); ++index) addRange(answer.ranges[index], json["moves"][index]);
  json["finished"] = answer.finished;
  addRange(answer.value, json);
  json["play"] = answer.play;
  return json;
}

std::string solveLine(const GameFile& file, const SolveAnswer& answer) { return toLine(solveJson(file, answer)); }

SolvedShard solveShard(const GameFile& file, const SolveQuestion& question, int index, int count) {
  const Stopwatch watch;
  const dots::ShardSolution solution = dots::solveShard(boardOf(file), jobOf(question), index - 1, count);
  Json json;
  json["kind"] = "solve";
  json["version"] = kShardVersion;
  json["shard"] = index;
  json["shards"] = count;
  json["position"] = file.position->positionText();
  json["all"] = question.all;
  json["book"] = question.book;
  json["finished"] = solution.finished;
  json["examined"] = solution.examined;
  json["seconds"] = number(watch.seconds());
  json["parts"] = Json::array();
  for (const dots::Subproblem& part : solution.parts)
    json["parts"].push_back({{"key", part.key}, {"value", part.value}});
  json["check"] = checksumText(claimsOf(json));
  return {solution.finished, toLine(json)};
}

bool looksLikeSolveShard(std::string_view firstBytes) {
  const std::vector<std::string_view> words = text::split(firstBytes, " \t\r\n{:,");
  return words.size() >= 2 && words[0] == R"("kind")" && words[1] == R"("solve")";
}

void ShardMerger::add(std::string_view json) try {
  const Json shard = parseObject(json);
  if (whole<int>(shard.at("version")) > kShardVersion) throw InputError("this shard is from a newer release");
  if (shard.contains("check") && !matchesChecksumText(claimsOf(shard), shard["check"].get<std::string>()))
    throw InputError("the shard is damaged: its checksum does not match");
  const int index = whole<int>(shard.at("shard"));
  const int count = whole<int>(shard.at("shards"));
  if (index < 1 || index > count || count > kMaxShards) throw InputError("the shard's number is damaged");
  if (present_.empty()) {
    position_ = shard.at("position");
    all_ = shard.at("all");
    book_ = shard.at("book");
    present_.resize(count);
  }
  if (shard.at("position") != position_ || shard.at("all") != all_ || shard.at("book") != book_ ||
      count != std::ssize(present_)) {
    throw InputError("this shard is from another solve: the position, the flags or the number of shards differ");
  }
  if (present_[index - 1]) throw InputError(fmt::format("shard {}/{} is given twice", index, count));
  if (shard.at("finished") != true)
    throw InputError(fmt::format("shard {}/{} is unfinished; run it again", index, count));
  present_[index - 1] = true;
  for (const Json& part : shard.at("parts")) {
    std::vector<uint16_t> key;
    for (const Json& word : part.at("key")) key.push_back(whole<uint16_t>(word));
    parts_.emplace_back(std::move(key), whole<int>(part.at("value")));
  }
  examined_ += whole<uint64_t>(shard.at("examined"));
  seconds_ += shard.at("seconds").get<double>();
} catch (const Json::exception&) {
  throw InputError("the shard is damaged: a field is missing or of the wrong type");
}

std::pair<GameFile, SolveAnswer> ShardMerger::merge() const {
  if (const auto missing = std::ranges::find(present_, false); missing != present_.end()) {
    throw InputError(fmt::format("shard {}/{} is missing", missing - present_.begin() + 1, present_.size()));
  }
  GameFile file = readGameFile(position_, Purpose::Play);
  dots::SolveJob job{.effort = {}, .allLines = all_, .useBook = book_, .withPlay = false};
  for (const auto& [key, value] : parts_) job.solvedParts.push_back({key, value});
  SolveAnswer answer = answerOf(file, job, kEnglish);
  answer.timed.advice.examined += examined_;
  answer.timed.seconds += seconds_;
  return {std::move(file), std::move(answer)};
}

}  // namespace kibitzer::service
