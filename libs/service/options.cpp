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

std::optional<uint64_t> toUnsigned(const std::string& text) {
  uint64_t value = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (fault != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace

void Options::set(std::string_view name, std::string_view value) {
  if (!values_.emplace(name, value).second) throw InputError(spelled(name) + " is given twice");
}

std::optional<std::string> Options::text(std::string_view name) const {
  const auto found = values_.find(name);
  if (found == values_.end()) return std::nullopt;
  return found->second;
}

std::optional<int64_t> Options::integer(std::string_view name, int64_t least, int64_t most) const {
  if (!has(name)) return std::nullopt;
  const std::optional<int64_t> value = text::toInteger(*text(name));
  if (value && *value >= least && *value <= most) return value;
  throw mustBe(name, fmt::format("a whole number from {} to {}", least, most));
}

std::optional<double> Options::positive(std::string_view name, double most) const {
  if (!has(name)) return std::nullopt;
  const std::optional<double> value = toReal(*text(name));
  if (value && *value > 0 && *value <= most) return value;
  throw mustBe(name, fmt::format("a number such as 0.5, above 0 and at most {}", most));
}

std::optional<uint64_t> Options::seed() const {
  if (!has("seed")) return std::nullopt;
  if (const auto value = toUnsigned(*text("seed"))) return value;
  throw mustBe("seed", fmt::format("a whole number from 0 to {}", UINT64_MAX));
}

bool Options::isOn(std::string_view name) const {
  const std::string value = text(name).value_or("false");
  if (value != "true" && value != "false") throw mustBe(name, "true or false");
  return value == "true";
}

std::string Options::spelled(std::string_view name) const {
  if (spelling_ == Spelling::Flag) return fmt::format("--{}", name);
  std::string key(name);
  std::replace(key.begin(), key.end(), '-', '_');
  return text::quote(key);
}

InputError Options::mustBe(std::string_view name, std::string_view what) const {
  return InputError(fmt::format("{} must be {}, not {}", spelled(name), what, text::quote(text(name).value_or(""))));
}

}  // namespace kibitzer::service
