#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kibitzer::render {

/// Any text made safe for a page, between tags or in a quoted attribute.
std::string escapeHtml(std::string_view text);

/// Lines of any text, as they are.
std::string preformatted(std::string_view lines);

/// A table that scrolls sideways, whose first row is the headings.
std::string htmlTable(std::span<const std::vector<std::string>> rows);

/// A whole page around `body`, in light and dark, that loads nothing and runs nothing. It has styles for tables,
/// figures and the charts of chart.h.
std::string htmlPage(std::string_view title, std::string_view body, std::string_view language = "en",
                     std::string_view moreStyle = "");

}  // namespace kibitzer::render
