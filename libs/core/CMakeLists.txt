kibitzer_library(core PUBLIC kibitzer::platform kibitzer::messages fmt::fmt Threads::Threads)
if(NOT EMSCRIPTEN)
  # xxHash is used through its header alone.
  find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
  target_include_directories(kibitzer_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
endif()
