#include "dots/notation/foreign/foreign.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/words.h"

namespace kibitzer::dots {
namespace {

/// The name of a format that is known and not read, if the line is in one.
std::string_view unreadFormatOf(const text::Line& line) {
  const std::string_view typed = text::trim(line.text);
  // Its lines across were decoded as dashes.
  if (typed.starts_with("┌╴ ╶") || typed.starts_with("┌---┬")) return "a board as OpenSpiel prints it";
  if (line.key.empty() && typed.find(R"("piece")") != std::string_view::npos) return "a contest record in JSON";
  return "";
}

}  // namespace

bool isForeign(const text::Document& document) {
  return hasGolemRecord(document) || hasDblGame(document) ||
         std::ranges::any_of(document.lines, [](const text::Line& line) { return !unreadFormatOf(line).empty(); });
}

void translateForeign(text::Document& document) {
  for (const text::Line& line : document.lines) {
    const std::string_view format = unreadFormatOf(line);
    if (format.empty()) continue;
    throw InputError(fmt::format("this is {}, which is not read; give 'size:' and 'moves:' with lines such as a1-b1, "
                                 "or a picture with rows such as '+--+  +'",
                                 format),
                     line.number);
  }
  translateGolem(document);
  translateWilson(document);  // first, since its header "0,64" could pass for the size of a .dbl file
  translateDbl(document);
}

}  // namespace kibitzer::dots
