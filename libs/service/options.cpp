#include "service/options.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "platform/conversion.h"
#include "text/words.h"

namespace kibitzer::service {
namespace {

/// Only plain decimals: no sign of plus, no hexadecimal and no infinity.
std::optional<double> toReal(const std::string& text) {
  if (text.starts_with('+') || text.find_first_not_of("0123456789.eE+-") != std::string::npos) return std::nullopt;
  return platform::toDouble(text);
}

Message wholeNumber(const auto& least, const auto& most) {
  return Message("wanted.whole_number_from", {{"least", least}, {"most", most}});
}

Message positiveNumber(double most) { return Message("wanted.positive_number", {{"most", fmt::format("{}", most)}}); }

}  // namespace

int64_t OptionText::integer() const {
  if (const std::optional<int64_t> value = text::toInteger(text)) return *value;
  throw mustBe(Message("wanted.any_whole_number"));
}

int64_t OptionText::integer(int64_t least, int64_t most) const {
  const std::optional<int64_t> value = text::toInteger(text);
  if (value && *value >= least && *value <= most) return *value;
  throw mustBe(wholeNumber(least, most));
}

double OptionText::number() const {
  if (const std::optional<double> value = toReal(text)) return *value;
  throw mustBe(Message("wanted.number"));
}

double OptionText::positive(double most) const {
  const std::optional<double> value = toReal(text);
  if (value && *value > 0 && *value <= most) return *value;
  throw mustBe(positiveNumber(most));
}

uint64_t OptionText::seed() const {
  uint64_t value = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (fault == std::errc() && end == text.data() + text.size()) return value;
  throw mustBe(wholeNumber(0, std::to_string(UINT64_MAX)));
}

bool OptionText::boolean() const {
  if (text != "true" && text != "false") throw mustBe(Message("wanted.true_or_false"));
  return text == "true";
}

InputError OptionText::mustBe(const Message& what) const {
  return InputError(Message("option.wrong_value", {{"name", name}, {"wanted", what}, {"text", text::excerpt(text)}}));
}

int64_t checkedInteger(const std::string& name, int64_t value, int64_t least, int64_t most) {
  if (value >= least && value <= most) return value;
  throw OptionText{name, std::to_string(value)}.mustBe(wholeNumber(least, most));
}

void checkPositive(const std::string& name, double value, double most) {
  if (value > 0 && value <= most) return;
  throw OptionText{name, fmt::format("{}", value)}.mustBe(positiveNumber(most));
}

void Options::set(std::string_view name, std::string_view value) {
  if (!values_.emplace(name, value).second) throw InputError(Message("option.repeated", {{"name", spelled(name)}}));
}

std::optional<std::string> Options::text(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return std::nullopt;
  return found->second;
}

std::string Options::spelled(std::string_view name) const { return service::spelled(name, spelling_); }

std::string spelled(std::string_view name, Options::Spelling spelling) {
  if (spelling == Options::Spelling::Flag) return fmt::format("--{}", name);
  std::string key(name);
  std::ranges::replace(key, '-', '_');
  return text::quote(key);
}

}  // namespace kibitzer::service
