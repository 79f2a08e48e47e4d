#include "service/envelope.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "service/protocol/answers.h"
#include "service/protocol/codec.h"
#include "text/words.h"

namespace kibitzer::service {

size_t commandIndex(const Json& request, std::span<const std::string_view> commands) {
  const auto given = request.find("command");
  const std::string command = given == request.end() ? ""
                              : given->is_string()   ? given->get<std::string>()
                                                     : toLine(*given);
  if (const auto found = std::ranges::find(commands, command); found != commands.end()) return found - commands.begin();
  if (command.empty()) throw InputError(Message("request.no_command", {{"commands", anyOf(commands)}}));
  throw InputError(Message("request.unknown_command",
                           {{"command", text::excerpt(command)}, {"fix", text::likelyFix(command, commands)}}));
}

void refuseUnknownKeys(const Json& request, std::initializer_list<protocol::Value> structs) {
  std::vector<std::string_view> known{"id", "command"};
  const auto add = [&](std::string_view key) {
    if (std::ranges::count(known, key) == 0) known.push_back(key);
  };
  for (const protocol::Value part : structs) {
    for (const protocol::Member& field : protocol::flatMembers(part)) add(field.name);
  }
  add("language");
  for (const auto& [key, value] : request.get_ref<const Json::object_t&>()) {
    if (std::ranges::count(known, key) > 0) continue;
    throw InputError(
        Message("request.unknown_key", {{"key", text::excerpt(key)}, {"fix", text::likelyFix(key, known)}}));
  }
}

Json errorJson(const InputError& fault, Language language) {
  const Message& message = fault.message();
  protocol::ErrorAnswer answer{{message.text(language), message.code(), {}, {}}};
  if (fault.line() != 0) answer.error.line = fault.line();
  for (const Message::Argument& argument : message.arguments()) {
    const auto* whole = std::get_if<int64_t>(&argument.value);
    const auto* decimal = std::get_if<Decimal>(&argument.value);
    const Json value = whole != nullptr     ? Json(*whole)
                       : decimal != nullptr ? number(decimal->value)
                                            : Json(argument.text(language));
    answer.error.arguments.emplace_back(argument.name, protocol::Raw{toLine(value)});
  }
  return protocol::toJson(protocol::valueOf(answer));
}

InputError requestFailed(const std::exception& failure) {
  return InputError(Message("request.failed", {{"reason", failure.what()}}));
}

std::string withId(std::string_view id, const Json& answer) {
  return fmt::format("{{\"id\":{}{}{}", id, answer.empty() ? "" : ",", toLine(answer).substr(1));
}

}  // namespace kibitzer::service
