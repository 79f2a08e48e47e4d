#include "messages/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <cassert>
#include <stdexcept>
#include <utility>

#include "messages/catalogue.h"

namespace kibitzer {
namespace {

std::string decimalText(Decimal number, Language language) {
  std::string digits = fmt::format("{:.{}f}", number.value, number.places);
  const size_t point = digits.find('.');
  return point == std::string::npos ? digits
                                    : digits.replace(point, 1, Message("language.decimal_mark").text(language));
}

Message listOf(std::span<const Message> items, std::string_view lastJoint) {
  assert(!items.empty());
  Message list = items.front();
  for (size_t at = 1; at < items.size(); ++at)
    list = Message(at + 1 == items.size() ? lastJoint : "list.comma", {{"first", list}, {"last", items[at]}});
  return list;
}

std::vector<Message> verbatimEach(std::span<const std::string_view> words) {
  std::vector<Message> items;
  for (const std::string_view word : words) items.push_back(Message::verbatim(word));
  return items;
}

}  // namespace

Message::Argument::Argument(std::string_view key, Message part)
    : name(key), value(std::make_shared<const Message>(std::move(part))) {}

std::string Message::Argument::text(Language language) const {
  if (const auto* number = std::get_if<int64_t>(&value)) return std::to_string(*number);
  if (const auto* number = std::get_if<Decimal>(&value)) return decimalText(*number, language);
  if (const auto* words = std::get_if<std::string>(&value)) return *words;
  return std::get<std::shared_ptr<const Message>>(value)->text(language);
}

Message::Message(std::string_view code, std::vector<Argument> arguments)
    : code_(code), arguments_(std::move(arguments)) {}

Message Message::verbatim(std::string_view words) { return Message("verbatim", {{"text", words}}); }

std::string Message::text(Language language) const {
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  int64_t count = 0;
  for (const Argument& argument : arguments_) {
    values.push_back(fmt::arg(argument.name.c_str(), argument.text(language)));
    if (const auto* number = std::get_if<int64_t>(&argument.value); number != nullptr && argument.name == "count")
      count = *number;
  }
  const std::optional<std::string_view> pattern = findPattern(code_, language, count);
  if (!pattern) throw std::logic_error("the catalogue has no message " + code_);
  try {
    return fmt::vformat(*pattern, values);
  } catch (const fmt::format_error& error) {
    throw std::logic_error(fmt::format("the message {} does not fit its arguments: {}", code_, error.what()));
  }
}

Message allOf(std::span<const Message> items) { return listOf(items, "list.and"); }
Message allOf(std::span<const std::string_view> words) { return allOf(verbatimEach(words)); }
Message anyOf(std::span<const Message> items) { return listOf(items, "list.or"); }
Message anyOf(std::span<const std::string_view> words) { return anyOf(verbatimEach(words)); }

}  // namespace kibitzer
