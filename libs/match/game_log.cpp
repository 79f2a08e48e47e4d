#include "match/game_log.h"

#include <fmt/core.h>

#include "text/words.h"

namespace kibitzer::match {
namespace {

std::string quotedErrors(std::string_view errors) {
  std::string lines;
  for (const std::string_view line : text::split(errors, "\r\n")) lines += "  | " + text::printable(line) + '\n';
  return lines;
}

}  // namespace

void GameLog::addMove(int number, int seat, std::string_view bot, const RatedMove& move, std::string_view errors) {
  const bool valued = move.value != 0 || !move.reason.empty();
  if (bytes_[seat] > kMostBytesOfASeat || (!valued && errors.empty())) return;
  std::string lines = fmt::format("{}. {}: {}", number, text::printable(bot), move.move);
  if (valued) lines += fmt::format("  value {:g}", move.value);
  if (!move.reason.empty()) lines += "  " + text::printable(std::string_view(move.reason).substr(0, kMostBytesOfASeat));
  lines += '\n' + quotedErrors(errors);
  bytes_[seat] += lines.size();
  text_ += bytes_[seat] > kMostBytesOfASeat ? lines + "  (no more of this bot is kept)\n" : lines;
}

void GameLog::addFault(std::string_view bot, std::string_view cause, std::string_view errors) {
  text_ += fmt::format("{} forfeits by {}\n{}", text::printable(bot), text::printable(cause), quotedErrors(errors));
}

}  // namespace kibitzer::match
