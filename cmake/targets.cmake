# The shapes of target that the project has. Each takes every .cpp file under its folder.

function(kibitzer_compile_options target)
  # Fused multiply-add would make one seed give different sums on different processors.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -ffp-contract=off -fno-math-errno)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)  # wrongly raised by "text" + string: GCC bug 105329
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT EMSCRIPTEN)
    # GCC 12's own stable_sort uses a deprecated function. GCC still reports any that we use.
    target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
  endif()
  if(KIBITZER_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# kibitzer_precompile(TARGET) parses the usual standard headers once for all its files.
function(kibitzer_precompile target)
  target_precompile_headers(
    ${target} PRIVATE <algorithm> <array> <atomic> <bit> <chrono> <cmath> <functional> <map> <memory> <numeric>
    <optional> <span> <stdexcept> <string> <string_view> <vector> <fmt/core.h>)
endfunction()

# kibitzer_unite(TARGET [folders...]) compiles the files of each folder as one, since most of a file's time goes to the
# headers. The folders named are left apart: they hold searches, whose speed depends on what the compiler inlines.
function(kibitzer_unite target)
  if(NOT KIBITZER_UNITY)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  # GCC takes an included source file for a header, in which a type of the unnamed namespace would be a mistake.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    get_filename_component(folder ${source} ABSOLUTE)
    get_filename_component(folder ${folder} DIRECTORY)
    get_filename_component(folder ${folder} NAME)
    if(NOT folder IN_LIST ARGN)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
    endif()
  endforeach()
endfunction()

# kibitzer_library(NAME [PUBLIC targets...] [PRIVATE targets...] [APART folders...]) makes kibitzer::NAME from the current folder.
function(kibitzer_library name)
  cmake_parse_arguments(USES "" "" "PUBLIC;PRIVATE;APART" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/libs/${name}/(adapter|episode)/")  # kibitzer_game and libs/envs build these
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/libs/platform/posix/")
  else()
    list(FILTER sources EXCLUDE REGEX "/libs/platform/windows/")
  endif()
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/libs/${name}/(codecs/.*|train/.*|conversation.cpp|named_files.cpp|protocol/schema.cpp)$")
  endif()
  add_library(kibitzer_${name} STATIC ${sources})
  add_library(kibitzer::${name} ALIAS kibitzer_${name})
  # Each library gets an include root that holds it alone, so including a library that is not linked fails to build.
  set(root ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${root})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${name} SYMBOLIC)
  target_include_directories(kibitzer_${name} PUBLIC ${root})
  target_link_libraries(kibitzer_${name} PUBLIC ${USES_PUBLIC} PRIVATE ${USES_PRIVATE})
  kibitzer_compile_options(kibitzer_${name})
  kibitzer_unite(kibitzer_${name} ${USES_APART})
  if(EMSCRIPTEN)
    kibitzer_precompile(kibitzer_${name})
    # Every visitor downloads these folders, and no search spends its time in them.
    foreach(folder coach display foreign notation view)
      set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/kibitzer_${name}.dir/Unity/unity_${folder}_cxx.cxx
                                  PROPERTIES COMPILE_OPTIONS -Oz SKIP_PRECOMPILE_HEADERS ON)
    endforeach()
  endif()
endfunction()

# kibitzer_flatten(files...) is for files whose speed depends on withBestCpu. GCC's `flatten` inlines to any depth, but
# Clang's only one level, and what it leaves out is compiled for the plainest processor.
function(kibitzer_flatten)
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang" AND NOT EMSCRIPTEN AND NOT KIBITZER_SANITIZE)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS "-mllvm;-inline-threshold=100000")
  endif()
endfunction()

# A shared library is not to export what the static ones in it do. Apple's linker has no such flag, and needs none while
# Homebrew's libraries are shared.
function(kibitzer_hide_libraries target)
  if(NOT APPLE)
    target_link_options(${target} PRIVATE LINKER:--exclude-libs,ALL)
  endif()
endfunction()

# kibitzer_test(NAME targets...) makes the program NAME_tests from the current folder.
function(kibitzer_test name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gtest_main GTest::gmock)
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  # Tests are many and short, so the time to compile them counts for more than the time to run them.
  target_compile_options(${name}_tests PRIVATE -O1)
  kibitzer_compile_options(${name}_tests)
  kibitzer_unite(${name}_tests)
  gtest_discover_tests(${name}_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST)
endfunction()

# kibitzer_embed(TARGET SYMBOL FILE) links FILE into TARGET. Declare it with KIBITZER_EMBEDDED(SYMBOL).
function(kibitzer_embed target symbol file)
  if(EMSCRIPTEN) # the site fetches it
    set_property(GLOBAL APPEND PROPERTY KIBITZER_EMBEDDED "\"${symbol}\": \"${file}\"")
    return()
  endif()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${symbol}.cpp)
  configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded.cpp.in ${source} @ONLY)
  set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS ${file})
  target_sources(${target} PRIVATE ${source})
endfunction()

# kibitzer_embed_text(GAME FUNCTION HEADER FILE) defines kibitzer::GAME::FUNCTION(), the text of FILE, which HEADER
# declares. It is for small files, and is compiled in on the site too, where the files of kibitzer_embed are fetched.
function(kibitzer_embed_text game name header file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${name}.cpp @ONLY CONTENT [[#include "@game@/@header@"
std::string_view kibitzer::@game@::@name@() { return R"text(@text@)text"; }
]])
  target_sources(kibitzer_${game} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()

# For code that runs once a request and not in a search: the time to build it counts for more than the time to run it.
function(kibitzer_quick_to_compile target)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Oz)
  else()
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Debug>>:-O1>)
  endif()
endfunction()
