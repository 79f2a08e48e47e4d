#include "text/document.h"

#include <fmt/format.h>

#include <algorithm>

#include "text/words.h"

namespace kibitzer::text {
namespace {

bool isLetter(char c) { return c >= 'a' && c <= 'z'; }
bool fitsKey(char c) { return isLetter(c) || (c >= '0' && c <= '9') || c == ' ' || c == '_' || c == '-'; }

/// A title's colon, as in "Friday 19:30" or "From https://...".
bool isTimeOrLink(std::string_view text, size_t colon) {
  const auto isDigit = [&](size_t at) { return at < text.size() && text[at] >= '0' && text[at] <= '9'; };
  return (isDigit(colon - 1) && isDigit(colon + 1) && isDigit(colon + 2)) || text.substr(colon).starts_with("://");
}

/// The key that stands before a colon, with single spaces between its words; empty if it cannot be one.
std::string keyOf(std::string_view beforeColon) {
  const std::string key = lower(fmt::to_string(fmt::join(split(beforeColon), " ")));
  return !key.empty() && isLetter(key.front()) && std::all_of(key.begin(), key.end(), fitsKey) ? key : "";
}

}  // namespace

Document parseDocument(std::string_view decoded) {
  Document document;
  for (int number = 1; !decoded.empty(); ++number) {
    std::string_view text = decoded.substr(0, decoded.find('\n'));
    decoded.remove_prefix(std::min(text.size() + 1, decoded.size()));
    text = text.substr(0, text.find('#'));
    text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
    if (text.empty()) continue;
    Line line{.number = number, .key = {}, .value = {}, .text = std::string(text)};
    if (const size_t colon = text.find(':'); colon != std::string_view::npos) {
      line.key = isTimeOrLink(text, colon) ? "" : keyOf(text.substr(0, colon));
      if (!line.key.empty()) line.value = trim(text.substr(colon + 1));
    }
    document.lines.push_back(std::move(line));
  }
  return document;
}

}  // namespace kibitzer::text
