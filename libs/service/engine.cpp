#include "service/engine.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "service/coach/coaching.h"
#include "service/envelope.h"
#include "service/protocol/codec.h"
#include "service/request_size.h"

namespace kibitzer::service {
namespace {

const Handler& handlerOf(const Json& request) {
  std::vector<std::string_view> commands;
  for (const Handler& handler : handlers()) commands.push_back(handler.command);
  return handlers()[commandIndex(request, commands)];
}

void readRequest(const Json& json, Request& request) {
  if (json.contains("id")) request.id = toLine(json["id"]);
  // The language comes first, since it words any fault in the rest.
  if (json.contains("language") && json["language"].is_string()) request.options.language = json["language"];
  request.handler = &handlerOf(json);
  request.keys = request.handler->makeKeys();
  refuseUnknownKeys(json, {request.keys.value, protocol::valueOf(request.options)});
  protocol::readJson(json, protocol::valueOf(request.options));
  protocol::readJson(json, request.keys.value);
  // Here alone null is a value, being the id of a request that has none.
  if (json.contains("target") && json["target"].is_null() && request.asCancel() != nullptr)
    request.keys.value.as<protocol::CancelRequest>().target = {"null"};
}

}  // namespace

Request Request::read(std::string_view line) {
  Request request;
  try {
    checkRequestSize(line);
    readRequest(parseObject(line), request);
  } catch (const InputError& error) {
    request.fault = error;
  }
  return request;
}

const protocol::CancelRequest* Request::asCancel() const {
  return !fault && handler->command == "cancel" ? &keys.value.as<protocol::CancelRequest>() : nullptr;
}

Engine::Engine(protocol::RequestOptions defaults, Admit admit)
    : defaults_(std::move(defaults)), admit_(std::move(admit)) {
  Question::of(defaults_);  // a wrong default is refused now, and not in every answer
}

void Engine::answer(const Request& request, const std::atomic<bool>& stop, const Send& send,
                    const std::atomic<bool>* abandoned) {
  Json answer;
  RequestContext context{*this, request.options, languageOf(defaults_.language), stop, abandoned};
  try {
    if (request.options.language) context.language = languageOf(request.options.language);
    if (request.fault) throw InputError(*request.fault);
    if (request.options.interim.value_or(false)) {
      context.sendInterim = [&](protocol::Value value) {
        Json soFar = protocol::toJson(value);
        soFar["final"] = false;
        send(withId(request.id, soFar));
      };
    }
    if (request.handler->makesOwnTables) releaseBot();
    answer = protocol::toJson(request.handler->answer(request.keys.value, context).value);
  } catch (const InputError& error) {
    answer = errorJson(error, context.language);
  } catch (const std::exception& error) {
    answer = errorJson(requestFailed(error), context.language);
  }
  if (stop) answer["cancelled"] = true;
  if (context.sendInterim) answer["final"] = true;
  send(withId(request.id, answer));
}

Question Engine::question(const protocol::RequestOptions& options) const {
  Question asked = Question::of(options, defaults_);
  if (admit_) admit_(asked.bot);
  return asked;
}

Bot& Engine::bot(const Game& game, const BotSpec& spec) {
  std::string key = fmt::format("{} {} {}", game.name(), spec.name, spec.thinking.model.value_or(""));
  for (const auto& [option, value] : spec.options) key += fmt::format(" {}={}", option, value);
  if (!bot_ || key != botKey_) {
    bot_.reset();  // the two bots' tables are never held at once
    bot_ = makeBot(game, spec);
    botKey_ = key;
  }
  return *bot_;
}

}  // namespace kibitzer::service
