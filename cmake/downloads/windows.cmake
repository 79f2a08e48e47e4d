# The toolchain of the download for Windows: MinGW with POSIX threads.

set(KIBITZER_TARGET windows)
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

include(${CMAKE_CURRENT_LIST_DIR}/prefix.cmake)
# Where Debian keeps zlib for Windows, and the CMake files of Boost's headers.
list(APPEND CMAKE_PREFIX_PATH /usr/x86_64-w64-mingw32 /usr/lib/x86_64-linux-gnu/cmake)
set(KIBITZER_RUNTIME_USES GCC MinGW-w64 zlib)
