#include "match/outside/redactor.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "service/shell_words.h"

namespace kibitzer::match {
namespace {

/// A secret is found by any piece of this length. A shorter one is found only as a whole word.
constexpr size_t kPieceLength = 6;
constexpr size_t kShortestSecret = 3;

bool isWholeWord(std::string_view text, size_t start, size_t length) {
  const auto inWord = [&](size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
  };
  return (start == 0 || !inWord(start - 1)) && !inWord(start + length);
}

}  // namespace

Redactor::Redactor(std::string_view command) { addCommand(command, 0); }

void Redactor::addCommand(std::string_view command, int depth) {
  const std::string program = service::programName(command);
  for (const service::SimpleCommand& words : service::splitShellCommand(command)) {
    for (const service::ShellWord& word : words) {
      const std::string& plain = word.plain;
      const size_t equals = plain.find('=');
      const bool namesProgram = &word == &words.front() || service::lastPartOf(plain) == program;
      if (equals == std::string::npos && (namesProgram || plain.starts_with("--"))) continue;
      add(plain);
      add(std::string_view(plain).substr(equals + 1));
      if (depth == 0 && plain.find(' ') != std::string::npos) addCommand(plain, 1);  // as after `sh -c`
    }
  }
}

void Redactor::add(std::string_view secret) {
  const size_t length = std::min(secret.size(), kPieceLength);
  for (size_t at = 0; length >= kShortestSecret && at + length <= secret.size(); ++at)
    pieces_.emplace(secret.substr(at, length));
}

std::string Redactor::operator()(std::string_view text) const {
  std::vector<bool> hidden(text.size());
  for (size_t length = kShortestSecret; length <= kPieceLength; ++length) {
    for (size_t at = 0; at + length <= text.size(); ++at) {
      if (pieces_.contains(text.substr(at, length)) && (length == kPieceLength || isWholeWord(text, at, length)))
        std::fill_n(hidden.begin() + static_cast<std::ptrdiff_t>(at), length, true);
    }
  }
  std::string shown;
  for (size_t at = 0; at < text.size(); ++at) {
    if (!hidden[at]) shown += text[at];
    if (hidden[at] && (at == 0 || !hidden[at - 1])) shown += "***";
  }
  return shown;
}

}  // namespace kibitzer::match
