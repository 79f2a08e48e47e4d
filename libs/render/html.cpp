#include "render/html.h"

#include <fmt/core.h>

#include "text/lines.h"
#include "text/words.h"

namespace kibitzer::render {
namespace {

constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --ink: #1d2327; --faint: #5f6b73; --rule: #d9dee2; --paper: #fff }
@media (prefers-color-scheme: dark) { :root { --ink: #e6e9eb; --faint: #9aa5ad; --rule: #384046; --paper: #16191c } }
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 60rem;
  margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { font-size: 1.6rem; line-height: 1.2; margin-bottom: .3rem }
h2 { font-size: 1.1rem; margin: 2rem 0 .5rem }
p, figcaption { color: var(--faint); margin: .3rem 0 }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .25rem .7rem; text-align: right; border-bottom: 1px solid var(--rule) }
th { color: var(--faint); font-weight: 500 }
tr > :first-child { text-align: left; padding-left: 0 }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 24rem), 1fr)); gap: 1rem 2rem }
figure { margin: 0 } pre { overflow-x: auto; font-size: .9rem } a { color: inherit }
svg { width: 100%; height: auto }
:root { --card: var(--paper); --sunken: var(--rule); --accent: #1d9a55; --highlight: var(--accent) }
)";

}  // namespace

std::string escapeHtml(std::string_view text) {
  std::string escaped;
  for (const char c : text::printable(text)) {
    const bool special = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    escaped += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

std::string preformatted(std::string_view lines) {
  std::string escaped;
  while (!lines.empty()) escaped += escapeHtml(text::takeLine(lines)) + '\n';
  return "<pre>" + escaped + "</pre>";
}

std::string htmlTable(std::span<const std::vector<std::string>> rows) {
  std::string html;
  for (const std::vector<std::string>& row : rows) {
    const std::string_view tag = html.empty() ? "th" : "td";
    html += "<tr>";
    for (const std::string& cell : row) html += fmt::format("<{0}>{1}</{0}>", tag, escapeHtml(cell));
    html += "</tr>\n";
  }
  return fmt::format("<div class=\"scroll\"><table>\n{}</table></div>\n", html);
}

std::string htmlPage(std::string_view title, std::string_view body, std::string_view language,
                     std::string_view moreStyle) {
  return fmt::format(R"(<!doctype html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}{}</style>
</head>
<body>
{}</body>
</html>
)",
                     language, escapeHtml(title), kStyle, moreStyle, body);
}

}  // namespace kibitzer::render
