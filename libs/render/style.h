#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kibitzer::render {

/// Colours are from the terminal's palette of 256.
struct Paint {
  std::optional<uint8_t> foreground = std::nullopt;
  std::optional<uint8_t> background = std::nullopt;
  bool bold = false;
  bool dim = false;
};

inline constexpr Paint kFaint{.dim = true};

/// How text for people is shown. Without colour it must be as clear as with.
struct Style {
  bool colour = false;

  std::string paint(std::string_view text, const Paint& paint) const;
};

}  // namespace kibitzer::render
