#include "service/coach/format_line.h"

#include <fmt/core.h>

#include "text/words.h"

namespace kibitzer::service {

std::string FormatLine::text() const { return fmt::format("format: {} {}\n", kind, version); }

bool FormatLine::starts(const text::Document& document) const {
  return !document.lines.empty() && document.lines.front().key == "format" &&
         text::lower(document.lines.front().value).starts_with(kind);
}

std::span<const text::Line> FormatLine::bodyOf(const text::Document& document) const {
  if (!starts(document)) {
    throw InputError(Message("format_line.missing", {{"kind", kind}, {"line", text::trim(text())}}), 1);
  }
  const text::Line& first = document.lines.front();
  const int64_t given = text::toInteger(text::trim(first.value.substr(kind.size()))).value_or(0);
  if (given > version) throw InputError(Message("format_line.newer"), first.number);
  if (given < 1) {
    throw InputError(Message("format_line.no_version", {{"line", text::trim(text())}}), first.number);
  }
  return std::span(document.lines).subspan(1);
}

}  // namespace kibitzer::service
