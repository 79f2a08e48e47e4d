#include <libheif/heif.h>

#include <algorithm>
#include <memory>

#include "image/codecs/codecs.h"
#include "image/codecs/heif_layout.h"
#include "platform/shared_library.h"

namespace kibitzer::image {
namespace {

/// How far the last tile of a picture may stand out.
constexpr int kMostPadding = 1024;

/// libheif brings video codecs with it, which would slow the start of every command if it were linked.
const platform::SharedLibrary& libheif() {
  static const platform::SharedLibrary kLibrary = [] {
    if (!platform::SharedLibrary::isSupported()) throw InputError(Message("image.no_heic_in_download"));
    const auto library = platform::SharedLibrary::load("heif", 1);
    if (!library) throw InputError(Message("image.no_heic_decoder"));
    library->function<decltype(heif_init)>("heif_init")(nullptr);
    return *library;
  }();
  return kLibrary;
}

#define KIBITZER_HEIF(name) libheif().function<decltype(heif_##name)>("heif_" #name)

template <class T, class Release>
std::unique_ptr<T, Release> owned(T* object, Release release) {
  return {object, release};
}

void checkHeif(const heif_error& error) {
  if (error.code == heif_error_Ok) return;
  if (error.subcode == heif_suberror_Unsupported_codec || error.code == heif_error_Plugin_loading_error)
    throw InputError(Message("image.no_heic_decoder"));
  throw damaged("HEIC");
}

/// One channel of a picture, of 8 to 16 bits.
class HeifPlane {
 public:
  HeifPlane(const heif_image* picture, heif_channel channel, Size size)
      : bits_(KIBITZER_HEIF(image_get_bits_per_pixel_range)(picture, channel)) {
    bytes_ = KIBITZER_HEIF(image_get_plane_readonly)(picture, channel, &stride_);
    const Size own{KIBITZER_HEIF(image_get_width)(picture, channel), KIBITZER_HEIF(image_get_height)(picture, channel)};
    if (bytes_ == nullptr || bits_ < 8 || bits_ > 16 || own != size) throw damaged("HEIC");
  }

  /// Fills every `step`th byte.
  void copyRow(ptrdiff_t y, std::span<uint8_t> target, size_t step) const {
    const uint8_t* row = bytes_ + y * stride_;
    const auto* wide = reinterpret_cast<const uint16_t*>(row);
    for (size_t x = 0; x * step < target.size(); ++x)
      target[x * step] = bits_ == 8 ? row[x] : static_cast<uint8_t>(wide[x] >> (bits_ - 8));
  }

 private:
  int bits_;
  int stride_ = 0;
  const uint8_t* bytes_ = nullptr;
};

Photo shrunkPlanes(const heif_image* picture, int longerSide) {
  const Size full{KIBITZER_HEIF(image_get_width)(picture, heif_channel_R),
                  KIBITZER_HEIF(image_get_height)(picture, heif_channel_R)};
  if (full.width < 1 || full.height < 1) throw damaged("HEIC");
  std::vector<HeifPlane> planes;
  for (const heif_channel channel : {heif_channel_R, heif_channel_G, heif_channel_B})
    planes.emplace_back(picture, channel, full);
  const bool hasAlpha = KIBITZER_HEIF(image_has_channel)(picture, heif_channel_Alpha) != 0;
  if (hasAlpha) planes.emplace_back(picture, heif_channel_Alpha, full);
  Shrinker shrinker(full, fitted(full, longerSide));
  std::vector<uint8_t> row(planes.size() * full.width);
  for (int y = 0; y < full.height; ++y) {
    for (size_t plane = 0; plane < planes.size(); ++plane)
      planes[plane].copyRow(y, std::span(row).subspan(plane), planes.size());
    if (hasAlpha) layOverWhite(row);
    shrinker.add(row);
  }
  return {std::move(shrinker).finish(), full};
}

}  // namespace

Photo decodeHeic(std::string_view bytes, int longerSide) {
  const auto context = owned(KIBITZER_HEIF(context_alloc)(), KIBITZER_HEIF(context_free));
  checkHeif(KIBITZER_HEIF(context_read_from_memory_without_copy)(context.get(), bytes.data(), bytes.size(), nullptr));
  heif_image_handle* primary = nullptr;
  checkHeif(KIBITZER_HEIF(context_get_primary_image_handle)(context.get(), &primary));
  const auto handle = owned(primary, KIBITZER_HEIF(image_handle_release));
  const Size stated = checkedSize(KIBITZER_HEIF(image_handle_get_ispe_width)(primary),
                                  KIBITZER_HEIF(image_handle_get_ispe_height)(primary));
  // A picture that is made of tiles has a second size, which a damaged file may have far larger.
  KIBITZER_HEIF(context_set_maximum_image_size_limit)(context.get(),
                                                      std::max(stated.width, stated.height) + kMostPadding);
  // The format has its own record of turns, which EXIF data only repeat. The library would turn a whole second copy, so
  // that is left until the picture is small, unless the library must also crop it.
  const HeifLayout layout = heifLayoutOf(bytes);
  const auto options = owned(KIBITZER_HEIF(decoding_options_alloc)(), KIBITZER_HEIF(decoding_options_free));
  options->ignore_transformations = layout.cropped ? 0 : 1;
  // Separate planes are what the library makes first, so asking for them saves another copy.
  heif_image* decoded = nullptr;
  checkHeif(KIBITZER_HEIF(decode_image)(primary, &decoded, heif_colorspace_RGB, heif_chroma_444, options.get()));
  Photo photo = shrunkPlanes(owned(decoded, KIBITZER_HEIF(image_release)).get(), longerSide);
  if (layout.cropped) return photo;
  for (const int orientation : layout.orientations) photo = oriented(std::move(photo), orientation);
  return photo;
}

}  // namespace kibitzer::image
