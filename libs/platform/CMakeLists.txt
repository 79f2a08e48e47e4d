# The only library that includes the operating system's headers. Its own headers are portable, and posix/ or windows/
# implements them.
kibitzer_library(platform PRIVATE Boost::headers Threads::Threads ${CMAKE_DL_LIBS} APART posix)
kibitzer_quick_to_compile(kibitzer_platform)
if(WIN32)
  target_link_libraries(kibitzer_platform PUBLIC ws2_32 mswsock PRIVATE bcrypt iphlpapi ole32 shell32)
  # For windows/paths.cpp.
  target_link_options(kibitzer_platform INTERFACE LINKER:--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
else()
  # The command compiles this one, so that the library needs no libedit.
  set_source_files_properties(posix/line_editor.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
if(EMSCRIPTEN)
  # A browser's worker has no processes, shared libraries, terminal or network interfaces.
  set_source_files_properties(posix/process.cpp posix/shared_library.cpp posix/supervisor.cpp posix/system.cpp
                              posix/terminal.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
