#include "server/qr_code.h"

#include <array>
#include <qrcodegen/qrcodegen.hpp>

namespace kibitzer::server {

std::string qrCode(const std::string& content, const render::Style& style) {
  constexpr int kMargin = 4;
  constexpr std::array<std::string_view, 4> kBlocks{"█", "▄", "▀", " "};  // by which of the two halves are dark
  constexpr render::Paint kWhiteOnBlack{.foreground = 231, .background = 16};
  const auto code = qrcodegen::QrCode::encodeText(content.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::string picture;
  for (int y = -kMargin; y < code.getSize() + kMargin; y += 2) {
    std::string row;
    for (int x = -kMargin; x < code.getSize() + kMargin; ++x) {
      row += kBlocks[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    }
    picture += style.paint(row, kWhiteOnBlack) + '\n';
  }
  return picture;
}

}  // namespace kibitzer::server
