#include "match/json_walk.h"

#include <fmt/core.h>

#include "core/error.h"

namespace kibitzer::match::walk {
namespace {

constexpr size_t kMaxValueBytes = size_t{1} << 20;

char peek(std::istream& json) {
  const int next = json.peek();
  if (next == std::istream::traits_type::eof()) throw InputError("it is cut short");
  return static_cast<char>(next);
}

/// Gives each character of the next value or key to `take`.
void scan(std::istream& json, const auto& take) {
  json >> std::ws;
  int depth = 0;
  bool inString = false;
  bool escaped = false;
  for (char next = peek(json); inString || depth > 0 || std::string_view(",:]}").find(next) == std::string_view::npos;
       next = peek(json)) {
    take(static_cast<char>(json.get()));
    if (inString) {
      inString = escaped || next != '"';
      escaped = !escaped && next == '\\';
    } else if (next == '"') {
      inString = true;
    } else if (next == '{' || next == '[') {
      ++depth;
    } else if (next == '}' || next == ']') {
      --depth;
    }
  }
}

void passValue(std::istream& json) {
  scan(json, [](char) {});
}

}  // namespace

bool skip(std::istream& json, char mark) {
  if (peek(json >> std::ws) != mark) return false;
  json.get();
  return true;
}

void expect(std::istream& json, std::string_view marks) {
  for (const char mark : marks) {
    if (!skip(json, mark))
      throw InputError(fmt::format("it lacks a '{}' at byte {}", mark, static_cast<std::streamoff>(json.tellg()) + 1));
  }
}

std::string value(std::istream& json) {
  std::string text;
  scan(json, [&](char next) {
    if (text.size() == kMaxValueBytes) {
      throw InputError(fmt::format("it has a value over the limit of {} MiB", kMaxValueBytes >> 20));
    }
    text += next;
  });
  return text;
}

bool reach(std::istream& json, std::string_view key) {
  if (skip(json, '}')) return false;
  while (true) {
    const bool found = value(json).starts_with(fmt::format("\"{}\"", key));
    expect(json, ":");
    if (found) return true;
    passValue(json);
    if (skip(json, '}')) return false;
    expect(json, ",");
  }
}

void leave(std::istream& json) {
  while (skip(json, ',')) {
    passValue(json);
    expect(json, ":");
    passValue(json);
  }
  expect(json, "}");
}

}  // namespace kibitzer::match::walk
