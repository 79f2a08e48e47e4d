#include "server/qr_code.h"

#include <qrencode.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace kibitzer::server {

std::string qrCode(const std::string& content, const render::Style& style) {
  constexpr int kMargin = 4;
  constexpr std::array<std::string_view, 4> kBlocks{"█", "▄", "▀", " "};  // by which of the two halves are dark
  constexpr render::Paint kWhiteOnBlack{.foreground = 231, .background = 16};
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(QRcode_encodeString8bit(content.c_str(), 0, QR_ECLEVEL_L),
                                                             QRcode_free);
  if (!code) throw std::runtime_error("the address does not fit in a QR code");
  const int size = code->width;
  const auto isDark = [&](int x, int y) {
    return x >= 0 && x < size && y >= 0 && y < size && (code->data[y * size + x] & 1) != 0;
  };
  std::string picture;
  for (int y = -kMargin; y < size + kMargin; y += 2) {
    std::string row;
    for (int x = -kMargin; x < size + kMargin; ++x) {
      row += kBlocks[(isDark(x, y) ? 1 : 0) + (isDark(x, y + 1) ? 2 : 0)];
    }
    picture += style.paint(row, kWhiteOnBlack) + '\n';
  }
  return picture;
}

}  // namespace kibitzer::server
