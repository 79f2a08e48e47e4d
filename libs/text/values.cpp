#include "text/values.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/words.h"

namespace kibitzer::text {

int readInteger(const Line& line, int least, int most) {
  const std::optional<int64_t> value = toInteger(line.value);
  if (value && *value >= least && *value <= most) return static_cast<int>(*value);
  throw InputError(
      fmt::format("'{}' must be a whole number from {} to {}, not {}", line.key, least, most, quote(line.value)),
      line.number);
}

bool readYesNo(const Line& line) {
  const std::string value = lower(line.value);
  if (value == "yes" || value == "y" || value == "true" || value == "on" || value == "1") return true;
  if (value == "no" || value == "n" || value == "false" || value == "off" || value == "0") return false;
  throw InputError(fmt::format("'{}' must be yes or no, not {}", line.key, quote(line.value)), line.number);
}

size_t readChoice(const Line& line, std::span<const std::string_view> choices) {
  const std::string value = lower(line.value);
  for (size_t index = 0; index < choices.size(); ++index) {
    if (lower(choices[index]) == value) return index;
  }
  throw InputError(fmt::format("'{}' cannot be {}: {}", line.key, quote(line.value), suggestion(value, choices)),
                   line.number);
}

UnknownKey unknownKey(const Line& line, std::span<const std::string_view> known) {
  if (line.number == 0) {  // from a flag, and not from a file
    return {fmt::format("this game has no setting {}: {}", quote(line.key), suggestion(line.key, known)), 0,
            closest(line.key, known).has_value()};
  }
  std::string_view meant = line.key;
  for (const std::string_view word : split(line.key, " _-")) {  // "board size", "nature tokens"
    if (!closest(meant, known) && std::ranges::count(known, word) > 0) meant = word;
  }
  const bool resemblesKnown = closest(meant, known).has_value();
  const bool mayBeTitle = line.number == 1 && !resemblesKnown;
  return {fmt::format("unknown key {}: {}{}", quote(line.key), suggestion(meant, known),
                      mayBeTitle ? "; if it is a title, put # before it" : ""),
          line.number, resemblesKnown};
}

InputError repeatedKey(const Line& line, int firstLine) {
  return InputError(Message("file.repeated_key", {{"key", line.key}, {"first_line", firstLine}}), line.number);
}

}  // namespace kibitzer::text
