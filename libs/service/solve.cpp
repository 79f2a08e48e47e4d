#include "service/solve.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/hash.h"
#include "service/games.h"
#include "service/json_numbers.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

constexpr int kShardVersion = 3;
constexpr int kMaxShards = 1000;

/// The checksum covers what a shard claims to have proved, since a changed digit there would be believed.
std::string claimsOf(const Json& shard) { return toLine(shard.at("position")) + toLine(shard.at("parts")); }

Json jsonOf(const SolvedPart& part) {
  Json json{{"key", part.key}};
  if (part.value.atLeast == part.value.atMost) {
    json["value"] = part.value.atLeast;
  } else {
    json["at_least"] = part.value.atLeast;
    json["at_most"] = part.value.atMost;
  }
  return json;
}

SolvedPart partOf(const Json& json) {
  const auto bound = [&](const char* name) { return whole<int>(json.at(json.contains("value") ? "value" : name)); };
  SolvedPart part{{}, {bound("at_least"), bound("at_most")}};
  for (const Json& word : json.at("key")) part.key.push_back(whole<uint16_t>(word));
  return part;
}

}  // namespace

SolveQuestion SolveQuestion::of(const Question& question, bool book) {
  SolveQuestion solving{question.bot.thinking.effort(0), question.moves == Effort::kAllMoves, book};
  solving.effort.seconds = question.bot.thinking.seconds;
  solving.language = question.language;
  return solving;
}

const ExactSolver& solverOf(const Game& game) {
  if (const ExactSolver* solver = adapterOf(game).solver()) return *solver;
  throw InputError(Message("game.no_solver", {{"game", game.title()}}));
}

SolveAnswer solve(const GameFile& file, const SolveQuestion& question) {
  const Position& position = *file.position;
  const Stopwatch watch;
  SolveAnswer answer = solverOf(position.game()).solve(position, question);
  answer.timed.seconds = watch.seconds();
  answer.timed = explained(position, std::move(answer.timed), question.effort, question.language);
  return answer;
}

protocol::Solution solveAnswer(const GameFile& file, const SolveAnswer& solved, Language language) {
  Question question;
  question.bot.label = "solver";
  question.language = language;
  protocol::Advice advice = adviceAnswer(file, question, solved.timed);
  advice.seed.reset();
  for (size_t at = 0; at < solved.ranges.size(); ++at) {
    advice.moves[at].atLeast = solved.ranges[at].atLeast;
    advice.moves[at].atMost = solved.ranges[at].atMost;
  }
  return {std::move(advice), solved.finished, solved.value.atLeast, solved.value.atMost, solved.play};
}

SolvedShard solveShard(const GameFile& file, const SolveQuestion& question, int index, int count) {
  const Stopwatch watch;
  const ExactSolver::Shard solution =
      solverOf(file.position->game()).solveShard(*file.position, question, index - 1, count);
  Json json;
  json["kind"] = "solve";
  json["version"] = kShardVersion;
  json["shard"] = index;
  json["shards"] = count;
  json["position"] = file.position->positionText();
  json["all"] = question.all;
  json["book"] = question.book;
  json["result"] = question.resultOnly;
  json["finished"] = solution.finished;
  json["examined"] = solution.examined;
  json["seconds"] = number(watch.seconds());
  json["parts"] = Json::array();
  for (const SolvedPart& part : solution.parts) json["parts"].push_back(jsonOf(part));
  json["check"] = checksumText(claimsOf(json));
  return {solution.finished, toLine(json)};
}

bool looksLikeSolveShard(std::string_view firstBytes) {
  const std::vector<std::string_view> words = text::split(firstBytes, " \t\r\n{:,");
  return words.size() >= 2 && words[0] == R"("kind")" && words[1] == R"("solve")";
}

void ShardMerger::add(std::string_view json) try {
  const Json shard = parseObject(json);
  if (whole<int>(shard.at("version")) > kShardVersion) throw InputError(Message("solve_shard.newer"));
  if (shard.contains("check") && !matchesChecksumText(claimsOf(shard), shard["check"].get<std::string>()))
    throw InputError(Message("solve_shard.wrong_checksum"));
  const int index = whole<int>(shard.at("shard"));
  const int count = whole<int>(shard.at("shards"));
  if (index < 1 || index > count || count > kMaxShards) throw InputError(Message("solve_shard.wrong_number"));
  if (present_.empty()) {
    position_ = shard.at("position");
    all_ = shard.at("all");
    book_ = shard.at("book");
    resultOnly_ = shard.value("result", false);
    present_.resize(count);
  }
  if (shard.at("position") != position_ || shard.at("all") != all_ || shard.at("book") != book_ ||
      shard.value("result", false) != resultOnly_ || count != std::ssize(present_)) {
    throw InputError(Message("solve_shard.other_solve"));
  }
  if (present_[index - 1]) throw InputError(Message("solve_shard.repeated", {{"index", index}, {"shards", count}}));
  if (shard.at("finished") != true)
    throw InputError(Message("solve_shard.unfinished", {{"index", index}, {"shards", count}}));
  present_[index - 1] = true;
  for (const Json& part : shard.at("parts")) parts_.push_back(partOf(part));
  examined_ += whole<uint64_t>(shard.at("examined"));
  seconds_ += shard.at("seconds").get<double>();
} catch (const Json::exception&) {
  throw InputError(Message("solve_shard.wrong_field"));
}

const std::vector<SolvedPart>& ShardMerger::parts() const {
  if (const auto missing = std::ranges::find(present_, false); missing != present_.end()) {
    throw InputError(
        Message("solve_shard.missing", {{"index", missing - present_.begin() + 1}, {"shards", present_.size()}}));
  }
  return parts_;
}

std::pair<GameFile, SolveAnswer> ShardMerger::merge(const Effort& effort) const {
  const SolveQuestion question{
      .effort = effort, .all = all_, .book = book_, .resultOnly = resultOnly_, .solvedParts = parts()};
  GameFile file = readGameFile(position_, Purpose::Play);
  SolveAnswer answer = solve(file, question);
  answer.timed.advice.examined += examined_;
  answer.timed.seconds += seconds_;
  return {std::move(file), std::move(answer)};
}

}  // namespace kibitzer::service
