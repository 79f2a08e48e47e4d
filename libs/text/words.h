#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "text/document.h"

namespace kibitzer::text {

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
/// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = " \t");

/// Users' text made safe for a terminal: control characters are shown as escapes.
std::string printable(std::string_view text);
/// Users' text as the argument of a message: printable, and shortened if long.
std::string excerpt(std::string_view text);
/// The same in quotes.
std::string quote(std::string_view text);
/// A path as it would be typed in a shell.
std::string shellWord(std::string_view path);
/// The columns that printable text takes on a terminal.
int displayWidth(std::string_view text);
/// "1 box", "2 boxes".
std::string counted(int64_t count, std::string_view one, std::string_view many);
/// "1,234,567".
std::string grouped(uint64_t count);
/// "40 µs", "1.5 ms", "12 s", "3 min 20 s", "2 h 5 min".
std::string duration(double seconds);
/// "a, b or c".
std::string listed(std::span<const std::string_view> words, std::string_view conjunction);

/// A whole decimal number with an optional minus sign and nothing else.
std::optional<int64_t> toInteger(std::string_view text);
/// The choice that `word` is most likely a slip for, if any is close.
std::optional<std::string_view> closest(std::string_view word, std::span<const std::string_view> choices);
/// The likely fix for a word that is none of the choices: "did you mean 'a'?", or else "use a, b or c".
Message likelyFix(std::string_view word, std::span<const std::string_view> choices);

}  // namespace kibitzer::text
