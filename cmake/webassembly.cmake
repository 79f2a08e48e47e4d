# What the libraries need to be compiled by Emscripten. scripts/build-site is the way in.

set(CMAKE_CXX_FLAGS_RELEASE -DNDEBUG)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
# One build serves pages with and without threads: see web/src/site/sharing.ts.
add_compile_options(-O2 -msimd128 -pthread -fwasm-exceptions -sSUPPORT_LONGJMP=0)
add_compile_options(-Wno-pass-failed)  # a loop that cannot be unrolled as asked is still right
add_link_options(-pthread -fwasm-exceptions -sSUPPORT_LONGJMP=0)

# These libraries' headers serve any processor, but the rest of their folder must stay out of sight.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(header boost/version.hpp fmt/format.h nlohmann/json.hpp xxhash.h)
  string(REGEX REPLACE "/.*" "" name ${header})
  find_path(${name}_HEADERS ${header} PATHS /usr/local/include /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(CREATE_LINK ${${name}_HEADERS}/${name} ${borrowed}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${borrowed})
add_library(Boost::headers INTERFACE IMPORTED)
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)

add_library(fmt STATIC ${CMAKE_CURRENT_LIST_DIR}/fmt.cpp.in)
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/fmt.cpp.in PROPERTIES LANGUAGE CXX)
# Newer Clang rejects how fmt 9 checks a format at compile time. The native build checks every one.
target_compile_definitions(fmt PUBLIC FMT_CONSTEVAL=)
target_compile_options(fmt PRIVATE -Oz)
# No format asks for a locale, and this keeps the C++ library's locales out of the download.
target_compile_definitions(fmt PRIVATE FMT_STATIC_THOUSANDS_SEPARATOR=',')
add_library(fmt::fmt ALIAS fmt)

add_library(Threads::Threads INTERFACE IMPORTED)
