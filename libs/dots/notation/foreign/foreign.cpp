#include "dots/notation/foreign/foreign.h"

#include <algorithm>

#include <optional>
#include "text/words.h"

namespace kibitzer::dots {
namespace {

/// The name of a format that is known and not read, if the line is in one.
std::optional<Message> unreadFormatOf(const text::Line& line) {
  const std::string_view typed = text::trim(line.text);
  // Its lines across were decoded as dashes.
  if (typed.starts_with("┌╴ ╶") || typed.starts_with("┌---┬")) return Message("dots_foreign.open_spiel");
  if (line.key.empty() && typed.find(R"("piece")") != std::string_view::npos)
    return Message("dots_foreign.contest_record");
  return std::nullopt;
}

}  // namespace

bool isForeign(const text::Document& document) {
  return hasGolemRecord(document) || hasDblGame(document) ||
         std::ranges::any_of(document.lines, [](const text::Line& line) { return unreadFormatOf(line).has_value(); });
}

void translateForeign(text::Document& document) {
  for (const text::Line& line : document.lines) {
    if (const std::optional<Message> format = unreadFormatOf(line))
      throw InputError(Message("dots_foreign.not_read", {{"format", *format}}), line.number);
  }
  translateGolem(document);
  translateWilson(document);  // first, since its header "0,64" could pass for the size of a .dbl file
  translateDbl(document);
}

}  // namespace kibitzer::dots
