# For scripts/build-libraries: the libraries that have no CMake files of their own, or of which only a part is needed.
cmake_minimum_required(VERSION 3.25)
project(libraries C)

file(GLOB_RECURSE sources ${SOURCES}/libexif/libexif/*.c)
add_library(exif ${sources})
file(WRITE ${SOURCES}/libexif/config.h "#define GETTEXT_PACKAGE \"libexif\"\n")
file(WRITE ${SOURCES}/libexif/libexif/_stdint.h "#include <stdint.h>\n")
target_include_directories(exif PRIVATE ${SOURCES}/libexif)
install(DIRECTORY ${SOURCES}/libexif/libexif TYPE INCLUDE FILES_MATCHING PATTERN *.h)

# The decoder alone.
file(GLOB sources ${SOURCES}/libwebp/src/dec/*.c ${SOURCES}/libwebp/src/dsp/*.c ${SOURCES}/libwebp/src/utils/*.c)
list(FILTER sources EXCLUDE REGEX "/(cost|enc|lossless_enc|ssim|huffman_encode|bit_writer)[^/]*$")
add_library(webp ${sources})
add_library(webpdemux ${SOURCES}/libwebp/src/demux/demux.c ${SOURCES}/libwebp/src/demux/anim_decode.c)
target_include_directories(webp PUBLIC ${SOURCES}/libwebp)
target_link_libraries(webpdemux PRIVATE webp)
install(DIRECTORY ${SOURCES}/libwebp/src/webp TYPE INCLUDE FILES_MATCHING PATTERN *.h)

install(TARGETS exif webp webpdemux)
