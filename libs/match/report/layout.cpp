#include <fmt/core.h>

#include <algorithm>

#include "match/report/summary.h"
#include "render/html.h"
#include "render/table.h"
#include "text/words.h"

namespace kibitzer::match {

Section Section::of(std::string_view titleCode, std::initializer_list<std::string_view> headingCodes,
                    Language language) {
  Section section{Message(titleCode).text(language), {}};
  for (const std::string_view code : headingCodes) section.headings.push_back(Message(code).text(language));
  return section;
}

void Section::dropEmptyColumns() {
  for (auto column = std::ssize(headings) - 1; column >= 0; --column) {
    if (std::ranges::any_of(rows, [&](const auto& row) { return !row[column].empty(); })) continue;
    headings.erase(headings.begin() + column);
    for (std::vector<std::string>& row : rows) row.erase(row.begin() + column);
  }
}

std::string Section::text(const render::Style& style) const {
  if (rows.empty()) return "";
  std::vector<render::Table::Column> columns;
  for (const std::string& heading : headings) columns.push_back({heading});
  columns.front().align = render::Table::Align::Left;
  render::Table table(columns);
  for (const std::vector<std::string>& row : rows) table.add(row);
  return table.text(style) + '\n';
}

std::string Section::html() const {
  if (rows.empty()) return "";
  std::vector<std::vector<std::string>> all{headings};
  all.insert(all.end(), rows.begin(), rows.end());
  return fmt::format("<h2>{}</h2>\n{}", render::escapeHtml(title), render::htmlTable(all));
}

std::string Note::text() const {
  std::string lines = text::printable(words) + '\n';
  for (const std::string_view line : text::split(errors, "\r\n")) lines += "  | " + text::printable(line) + '\n';
  return lines;
}

std::string Note::html() const {
  return fmt::format("<p>{}</p>\n{}", render::escapeHtml(words), errors.empty() ? "" : render::preformatted(errors));
}

std::string Summary::text(const render::Style& style) const {
  std::string report =
      fmt::format("{} ({})\n{}\n\n", style.paint(title, {.bold = true}), text::printable(settings), subtitle);
  for (const Section& section : sections) report += section.text(style);
  for (const Note& note : notes) report += note.text();
  return report;
}

std::string Summary::headHtml() const {
  return fmt::format("<h1>{}</h1>\n<p>{}<br>{}</p>\n", render::escapeHtml(title), render::escapeHtml(settings),
                     render::escapeHtml(subtitle));
}

}  // namespace kibitzer::match
