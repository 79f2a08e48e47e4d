# The only library that includes the operating system's headers. Its own headers are portable, and posix/ implements them.
kibitzer_library(platform PRIVATE Boost::headers Threads::Threads ${CMAKE_DL_LIBS} APART posix)
kibitzer_quick_to_compile(kibitzer_platform)
if(EMSCRIPTEN)
  # A browser's worker has no processes, shared libraries, terminal or network interfaces.
  set_source_files_properties(posix/process.cpp posix/shared_library.cpp posix/supervisor.cpp posix/system.cpp
                              posix/terminal.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
