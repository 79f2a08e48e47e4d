#include "render/diagram.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cassert>

#include "render/html.h"

namespace kibitzer::render {

void Diagram::use(std::string_view symbol, Point centre, std::string_view attributes) {
  parts_ += fmt::format(R"(<use href="#{}" {} {}/>)", symbol, placeAt(centre), attributes);
}

void Diagram::label(std::string_view words, Point centre, std::string_view attributes) {
  parts_ += fmt::format(R"(<text dy=".35em" {} {}>{}</text>)", placeAt(centre), attributes, escapeHtml(words));
}

std::string Diagram::svg(std::string_view description) const {
  assert(!parts_.empty());
  return fmt::format(
      R"(<svg viewBox="{:.0f} {:.0f} {:.0f} {:.0f}" role="img" aria-label="{}" text-anchor="middle">{}</svg>)",
      low_.x - margin_, low_.y - margin_, high_.x - low_.x + 2 * margin_, high_.y - low_.y + 2 * margin_,
      escapeHtml(description), parts_);
}

std::string Diagram::svgFile(std::string_view description, std::string_view symbols) const {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kPlainColours{
      {{"var(--accent)", "#1d7f45"},
       {"var(--highlight)", "#1d7f45"},
       {"var(--card)", "#ffffff"},
       {"var(--faint)", "#5f6b73"},
       {"var(--ink)", "#1d2327"},
       {"var(--sunken)", "#d9dee2"},
       {"var(--player)", "currentColor"},
       {"--player:", "color:"}}};
  const size_t first = symbols.find("<defs");
  const std::string_view definitions = symbols.substr(first, symbols.rfind("</svg>") - first);
  std::string file = svg(description);
  file.insert(file.find('>') + 1, definitions);
  file.replace(0, std::string_view("<svg").size(), kSvgFileStart);
  for (const auto& [variable, colour] : kPlainColours) boost::replace_all(file, variable, colour);
  return file + '\n';
}

std::string Diagram::placeAt(Point centre) {
  low_ = {std::min(low_.x, centre.x), std::min(low_.y, centre.y)};
  high_ = {std::max(high_.x, centre.x), std::max(high_.y, centre.y)};
  return fmt::format(R"(x="{:.1f}" y="{:.1f}")", centre.x, centre.y);
}

}  // namespace kibitzer::render
