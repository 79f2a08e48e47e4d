#include "service/engine.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "service/board/requests.h"
#include "service/coach/requests.h"
#include "service/job.h"
#include "service/score.h"
#include "service/solve.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

Json answerAdvise(const Job& job) {
  const Question question = job.engine.question(job.options);
  const GameFile file = job.file(Purpose::Play);
  Effort effort = question.effort();
  effort.stop = &job.stop;
  const Stopwatch watch;
  const auto jsonOf = [&](TimedAdvice timed) {
    return adviceJson(file, question, explained(*file.position, std::move(timed), question.language));
  };
  if (job.interim) effort.interim = [&](const Advice& advice) { job.interim(jsonOf({advice, watch.seconds()})); };
  return jsonOf(advise(file, job.engine.bot(file.position->game(), question.bot), effort));
}

Json answerSolve(const Job& job) {
  const Question asked = job.engine.question(job.options);
  SolveQuestion question = SolveQuestion::read(job.options, asked.bot.thinking);
  question.language = asked.language;
  const GameFile file = job.file(Purpose::Play);
  question.effort.stop = &job.stop;
  const Stopwatch watch;
  if (job.interim) {
    question.progress = [&](Range value, int /*solved*/, uint64_t examined) {
      job.interim(solveJson(file, {false, value, {{{}, examined}, watch.seconds()}, {}, {}}));
    };
  }
  return solveJson(file, solve(file, question));
}

Json answerScore(const Job& job) { return scoreJson(job.file(Purpose::Score)); }

/// The work is done as the request arrives, by whoever holds the queue.
Json answerCancel(const Job& /*job*/) { return Json::object(); }

struct Handler {
  std::string_view command;
  Json (*answer)(const Job&);
  std::vector<std::string_view> keys;             ///< beside those that every request may have
  std::vector<std::string_view> structures = {};  ///< further keys, whose values are kept as JSON text
};

const std::vector<Handler>& handlers() {
  static const std::vector<Handler> kHandlers{
      {"advise", answerAdvise, {"legal", "top"}},
      {"score", answerScore, {}},
      {"solve", answerSolve, {"no_book"}},
      {"cancel", answerCancel, {"target"}},
      {"about", answerAbout, {}},
      {"new", answerNew, {"game"}, {"settings", "seats"}},
      {"view", answerView, {"ply"}},
      {"play", answerPlay, {"move"}},
      {"resign", answerResign, {"player"}},
      {"places", answerPlaces, {"tile", "token"}},
      {"heat", answerHeat, {"tile", "token"}},
      {"follow", answerFollow, {"move"}},
      {"quick_score", answerQuickScore, {}, {"settings", "players"}},
      {"review", answerReview, {"report"}},
      {"lessons", answerLessons, {"game"}},
      {"teach", answerTeach, {"game", "lesson", "step", "move"}},
      {"lesson_hint", answerLessonHint, {"game", "lesson", "step"}},
      {"puzzles", answerPuzzles, {"game", "theme", "difficulty"}},
      {"check_answer", answerCheckAnswer, {"move"}, {"puzzle"}},
      {"puzzle_at", answerPuzzleAt, {"ply"}},
      {"levels", answerLevels, {"game"}},
  };
  return kHandlers;
}

const Handler& handlerOf(std::string_view command) {
  std::vector<std::string_view> commands;
  for (const Handler& handler : handlers()) {
    if (handler.command == command) return handler;
    commands.push_back(handler.command);
  }
  if (command.empty()) throw InputError("the request has no 'command': use " + text::listed(commands, "or"));
  throw InputError(fmt::format("unknown command {}: {}", text::quote(command), text::suggestion(command, commands)));
}

bool makesOwnTables(std::string_view command) {
  return command == "solve" || command == "review" || command == "puzzle_at" || command == "check_answer";
}

/// A value as it would be typed after a flag.
std::string flagText(const std::string& key, const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_structured() || key == "position") {
    throw InputError(fmt::format("{} cannot be a JSON {}", text::quote(key), value.type_name()));
  }
  const bool whole = value.is_number_float() && value.get<double>() == std::round(value.get<double>());
  return toLine(whole ? number(value.get<double>()) : value);
}

void readKeys(const Json& json, Request& request) {
  if (json.contains("id")) request.id = toLine(json["id"]);
  if (json.contains("command")) request.command = flagText("command", json["command"]);
  const Handler& handler = handlerOf(request.command);
  std::vector<std::string_view> known = handler.keys;
  known.insert(known.end(), handler.structures.begin(), handler.structures.end());
  known.insert(known.end(), {"id", "command", "position", "bot", "all", "seed", "interim", "json", "language"});
  known.insert(known.end(), Thinking::kNames.begin(), Thinking::kNames.end());
  for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
    if (std::find(known.begin(), known.end(), key) == known.end()) {
      throw InputError(fmt::format("unknown key {}: {}", text::quote(key), text::suggestion(key, known)));
    }
    if (key == "target") {
      request.target = toLine(value);
    } else if (key != "id" && key != "legal" && !value.is_null()) {
      std::string name = key;
      std::replace(name.begin(), name.end(), '_', '-');
      const bool structure = std::ranges::count(handler.structures, key) > 0;
      request.options.set(name, structure ? toLine(value) : flagText(key, value));
    }
  }
}

Json errorJson(const char* message, int line) {
  Json json;
  json["error"]["message"] = message;
  if (line != 0) json["error"]["line"] = line;
  return json;
}

std::string withId(const Request& request, const Json& answer) {
  return fmt::format("{{\"id\":{}{}{}", request.id, answer.empty() ? "" : ",", toLine(answer).substr(1));
}

}  // namespace

std::string Job::required(std::string_view key, std::string_view wanted) const {
  if (options.has(key)) return *options.text(key);
  throw InputError(fmt::format("the request has no {}: give {}", options.spelled(key), wanted));
}

void Job::throwIfAbandoned() const {
  if (abandoned != nullptr && *abandoned) throw std::runtime_error("the client has gone");
}

Json Job::structure(std::string_view key, const Json& empty) const {
  Json value = options.has(key) ? Json::parse(*options.text(key)) : empty;
  if (value.type() != empty.type()) throw options.mustBe(key, fmt::format("a JSON {}", empty.type_name()));
  return value;
}

Request Request::read(std::string_view line) {
  Request request;
  try {
    if (line.size() > text::kMaxInputBytes) {
      throw InputError(fmt::format("the request is over the limit of {} MiB", text::kMaxInputBytes >> 20));
    }
    readKeys(parseObject(line), request);
  } catch (const InputError& error) {
    request.fault = error;
  }
  return request;
}

Engine::Engine(Options defaults, Admit admit) : defaults_(std::move(defaults)), admit_(std::move(admit)) {
  Question::read(defaults_);  // a wrong default is refused now, and not in every answer
}

void Engine::answer(const Request& request, const std::atomic<bool>& stop, const Send& send,
                    const std::atomic<bool>* abandoned) {
  Json answer;
  Job job{*this, request.options, stop, abandoned, nullptr};
  try {
    if (request.fault) throw InputError(*request.fault);
    if (request.options.isOn("interim")) {
      job.interim = [&](Json soFar) {
        soFar["final"] = false;
        send(withId(request, soFar));
      };
    }
    if (makesOwnTables(request.command)) bot_.reset();  // or the memory would be taken twice
    answer = handlerOf(request.command).answer(job);
  } catch (const InputError& error) {
    answer = errorJson(error.what(), error.line());
  } catch (const std::exception& error) {
    answer = errorJson(error.what(), 0);
  }
  if (stop) answer["cancelled"] = true;
  if (job.interim) answer["final"] = true;
  send(withId(request, answer));
}

Question Engine::question(const Options& options) const {
  Question asked = Question::read(options, defaults_);
  if (admit_) admit_(asked.bot);
  return asked;
}

Bot& Engine::bot(const Game& game, const BotSpec& spec) {
  const std::string key = fmt::format("{} {} {}", game.name(), spec.name, spec.thinking.model.value_or(""));
  if (!bot_ || key != botKey_) {
    bot_.reset();  // the two bots' tables are never held at once
    bot_ = makeBot(game, spec);
    botKey_ = key;
  }
  return *bot_;
}

}  // namespace kibitzer::service
