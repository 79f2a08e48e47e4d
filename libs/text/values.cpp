#include "text/values.h"

#include <algorithm>

#include "text/words.h"

namespace kibitzer::text {

int readInteger(const Line& line, int least, int most) {
  const std::optional<int64_t> value = toInteger(line.value);
  if (value && *value >= least && *value <= most) return static_cast<int>(*value);
  throw InputError(Message("value.not_in_range",
                           {{"key", line.key}, {"least", least}, {"most", most}, {"value", excerpt(line.value)}}),
                   line.number);
}

bool readYesNo(const Line& line) {
  const std::string value = lower(line.value);
  if (value == "yes" || value == "y" || value == "true" || value == "on" || value == "1") return true;
  if (value == "no" || value == "n" || value == "false" || value == "off" || value == "0") return false;
  throw InputError(Message("value.not_yes_or_no", {{"key", line.key}, {"value", excerpt(line.value)}}), line.number);
}

size_t readChoice(const Line& line, std::span<const std::string_view> choices) {
  const std::string value = lower(line.value);
  for (size_t index = 0; index < choices.size(); ++index) {
    if (lower(choices[index]) == value) return index;
  }
  throw InputError(Message("value.not_a_choice",
                           {{"key", line.key}, {"value", excerpt(line.value)}, {"fix", likelyFix(value, choices)}}),
                   line.number);
}

UnknownKey unknownKey(const Line& line, std::span<const std::string_view> known) {
  if (line.number == 0) {  // from a flag, and not from a file
    return {Message("value.unknown_setting", {{"key", excerpt(line.key)}, {"fix", likelyFix(line.key, known)}}), 0,
            closest(line.key, known).has_value()};
  }
  std::string_view meant = line.key;
  for (const std::string_view word : split(line.key, " _-")) {  // "board size", "nature tokens"
    if (!closest(meant, known) && std::ranges::count(known, word) > 0) meant = word;
  }
  const bool resemblesKnown = closest(meant, known).has_value();
  const bool mayBeTitle = line.number == 1 && !resemblesKnown;
  return {Message(mayBeTitle ? "value.unknown_key_or_title" : "value.unknown_key",
                  {{"key", excerpt(line.key)}, {"fix", likelyFix(meant, known)}}),
          line.number, resemblesKnown};
}

InputError repeatedKey(const Line& line, int firstLine) {
  return InputError(Message("file.repeated_key", {{"key", line.key}, {"first_line", firstLine}}), line.number);
}

}  // namespace kibitzer::text
