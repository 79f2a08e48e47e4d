#include "text/document.h"

#include <algorithm>

#include "text/lines.h"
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
  std::string key = lower(trim(beforeColon));
  std::ranges::replace(key, '\t', ' ');
  key.erase(std::unique(key.begin(), key.end(), [](char a, char b) { return a == ' ' && b == ' '; }), key.end());
  return !key.empty() && isLetter(key.front()) && std::all_of(key.begin(), key.end(), fitsKey) ? key : "";
}

}  // namespace

const Line* Document::find(std::string_view key) const {
  const auto found = std::ranges::find(lines, key, &Line::key);
  return found == lines.end() ? nullptr : &*found;
}

const Line* Document::at(int number) const {
  const auto found = std::ranges::lower_bound(lines, number, {}, &Line::number);
  return found == lines.end() || found->number != number ? nullptr : &*found;
}

std::string Document::lineWith(const Comment& comment) const {
  const Line* line = at(comment.number);
  return line == nullptr ? comment.text : line->text + comment.text;
}

Document parseDocument(std::string_view decoded) {
  Document document;
  for (int number = 1; !decoded.empty(); ++number) {
    const std::string_view whole = takeLine(decoded);
    const size_t hash = whole.find('#');
    std::string_view text = whole.substr(0, hash);
    text = text.substr(0, text.find_last_not_of(" \t\r") + 1);
    if (hash != std::string_view::npos) document.comments.push_back({number, std::string(whole.substr(text.size()))});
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
