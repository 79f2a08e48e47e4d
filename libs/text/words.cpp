#include "text/words.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "platform/shell.h"
#include "text/utf8.h"

namespace kibitzer::text {
namespace {

using Range = std::pair<char32_t, char32_t>;

// The system's wcwidth would do, but it needs a locale to be installed and set.
constexpr auto kWithoutWidth = std::to_array<Range>(
    {{0x300, 0x36F}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x200B, 0x200D}, {0x20D0, 0x20FF}, {0xFE00, 0xFE0F}});
constexpr auto kDoubleWidth = std::to_array<Range>({{0x1100, 0x115F},
                                                    {0x2E80, 0xA4CF},
                                                    {0xAC00, 0xD7A3},
                                                    {0xF900, 0xFAFF},
                                                    {0xFE30, 0xFE6F},
                                                    {0xFF00, 0xFF60},
                                                    {0x1F300, 0x1FAFF},
                                                    {0x20000, 0x3FFFD}});

bool within(char32_t character, std::span<const Range> ranges) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [&](const Range& range) { return character >= range.first && character <= range.second; });
}

/// The fewest insertions, deletions, changes and swaps of neighbours that turn one word into the other.
size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::vector<size_t>> cost(from.size() + 1, std::vector<size_t>(to.size() + 1));
  for (size_t i = 0; i <= from.size(); ++i) {
    for (size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      const size_t change = from[i - 1] == to[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
      if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[from.size()][to.size()];
}

}  // namespace

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lowered;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (size_t begin = text.find_first_not_of(separators); begin != std::string_view::npos;) {
    const size_t end = std::min(text.find_first_of(separators, begin), text.size());
    pieces.push_back(text.substr(begin, end - begin));
    begin = text.find_first_not_of(separators, end);
  }
  return pieces;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    if (isControl(character)) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned>(character));
    } else if (isDirectionMark(character) || character == 0x2028 || character == 0x2029) {  // these two end a line
      shown += fmt::format("\\u{:04x}", static_cast<unsigned>(character));
    } else {
      appendUtf8(shown, character);
    }
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  constexpr int kLongest = 48;
  std::string_view rest = text;
  for (int taken = 0; taken < kLongest && !rest.empty(); ++taken) takeCharacter(rest);
  return printable(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "...");
}

std::string quote(std::string_view text) { return "'" + excerpt(text) + "'"; }

std::string shellWord(std::string_view path) {
  const bool plain = path.find_first_of(platform::shellSyntax().special) == std::string::npos;
  return plain ? printable(path) : platform::shellQuoted(printable(path));
}

int displayWidth(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    const char32_t character = takeCharacter(text);
    width += within(character, kWithoutWidth) ? 0 : within(character, kDoubleWidth) ? 2 : 1;
  }
  return width;
}

std::string counted(int64_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string grouped(uint64_t count) {
  return count < 1000 ? std::to_string(count) : fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string duration(double seconds) {
  const int64_t whole = std::llround(seconds);
  if (whole >= 3600) return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
  if (whole >= 60) return fmt::format("{} min {} s", whole / 60, whole % 60);
  // The unit is chosen by the amount as it will be rounded.
  const auto [amount, unit] = seconds >= 0.9995      ? std::pair(seconds, "s")
                              : seconds >= 0.0009995 ? std::pair(seconds * 1e3, "ms")
                                                     : std::pair(seconds * 1e6, "µs");
  return fmt::format("{:.{}f} {}", amount, amount < 9.95 ? 1 : 0, unit);
}

std::string listed(std::span<const std::string_view> words, std::string_view conjunction) {
  std::string list;
  for (size_t at = 0; at < words.size(); ++at) {
    if (at > 0) list += at + 1 == words.size() ? fmt::format(" {} ", conjunction) : ", ";
    list += words[at];
  }
  return list;
}

std::optional<int64_t> toInteger(std::string_view text) {
  int64_t value = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (fault != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

std::optional<std::string_view> closest(std::string_view word, std::span<const std::string_view> choices) {
  std::optional<std::string_view> best;
  size_t toBeat = word.size() <= 4 ? 2 : 3;
  for (const std::string_view choice : choices) {
    if (word.size() >= choice.size() + toBeat) continue;
    const size_t distance = editDistance(lower(word), lower(choice));
    if (distance < toBeat && distance < std::min(word.size(), choice.size())) {
      toBeat = distance;
      best = choice;
    }
  }
  return best;
}

Message likelyFix(std::string_view word, std::span<const std::string_view> choices) {
  if (const auto meant = closest(word, choices)) return Message("fix.did_you_mean", {{"word", *meant}});
  return Message("fix.use", {{"choices", anyOf(choices)}});
}

}  // namespace kibitzer::text
