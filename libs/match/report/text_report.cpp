#include "match/report/report.h"
#include "match/report/summary.h"
#include "render/table.h"
#include "text/words.h"

namespace kibitzer::match {

std::string textReport(const Result& result, const render::Style& style) {
  const Summary summary = summarise(result);
  std::string report = style.paint(summary.title, {.bold = true}) + " (" + text::printable(summary.settings) + ")\n" +
                       summary.subtitle + "\n\n";
  for (const Section& section : summary.sections) {
    std::vector<render::Table::Column> columns;
    for (const std::string& heading : section.headings) columns.push_back({heading});
    columns.front().align = render::Table::Align::Left;
    render::Table table(columns);
    for (const std::vector<std::string>& row : section.rows) table.add(row);
    report += table.text(style) + '\n';
  }
  for (const std::string& note : summary.notes) report += text::printable(note) + '\n';
  return report;
}

}  // namespace kibitzer::match
