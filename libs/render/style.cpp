#include "render/style.h"

#include <fmt/core.h>

namespace kibitzer::render {

std::string Style::paint(std::string_view text, const Paint& paint) const {
  if (!colour) return std::string(text);
  std::string codes = "0";
  if (paint.bold) codes += ";1";
  if (paint.dim) codes += ";2";
  if (paint.foreground) codes += fmt::format(";38;5;{}", *paint.foreground);
  if (paint.background) codes += fmt::format(";48;5;{}", *paint.background);
  return fmt::format("\x1b[{}m{}\x1b[0m", codes, text);
}

}  // namespace kibitzer::render
