#include "platform/conversion.h"

#ifdef __EMSCRIPTEN__
#include <emscripten/val.h>
#else
#include <iconv.h>
#endif

#include <algorithm>
#include <clocale>
#include <cstdint>
#include <cstdlib>

#include "platform/posix/calls.h"

namespace kibitzer::platform {

std::string toUtf8(std::string_view bytes, Encoding encoding) {
  const bool wide = encoding != Encoding::Windows1252;
  const char* name = !wide ? "WINDOWS-1252" : encoding == Encoding::Utf16BigEndian ? "UTF-16BE" : "UTF-16LE";
#ifdef __EMSCRIPTEN__
  // The browser's own decoder, because iconv's tables would add 135 kB to the download.
  using emscripten::val;
  const val view(emscripten::typed_memory_view(bytes.size(), bytes.data()));
  return val::global("TextDecoder").new_(std::string(name)).call<std::string>("decode", view);
#else
  constexpr std::string_view kReplacement = "\uFFFD";
  constexpr size_t kMostBytesOutPerByteIn = 3;
  std::string text(bytes.size() * kMostBytesOutPerByteIn, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  size_t inLeft = bytes.size();
  size_t outLeft = text.size();

  iconv_t converter = ::iconv_open("UTF-8", name);
  if (reinterpret_cast<intptr_t>(converter) == -1) throw std::system_error(errno, std::generic_category(), name);
  while (inLeft > 0 && ::iconv(converter, &in, &inLeft, &out, &outLeft) == SIZE_MAX) {
    const size_t unit = std::min<size_t>(wide ? 2 : 1, inLeft);
    in += unit;
    inLeft -= unit;
    out = std::ranges::copy(kReplacement, out).out;
    outLeft -= kReplacement.size();
  }
  ::iconv_close(converter);
  text.resize(text.size() - outLeft);
  return text;
#endif
}

std::optional<double> toDouble(const std::string& text) {
  static const locale_t kPlain = ::newlocale(LC_ALL_MASK, "C", nullptr);
  char* end = nullptr;
  const double value = ::strtod_l(text.c_str(), &end, kPlain);
  if (text.empty() || *end != '\0') return std::nullopt;
  return value;
}

}  // namespace kibitzer::platform
