# The shared library, its header, and what find_package(kibitzer) reads.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/kibitzer)
install(TARGETS kibitzer_shared EXPORT kibitzer FILE_SET HEADERS)
install(EXPORT kibitzer NAMESPACE kibitzer:: DESTINATION ${package} FILE kibitzerConfig.cmake)
# A program written against one release builds against every later one.
write_basic_package_version_file(kibitzerConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/kibitzerConfigVersion.cmake DESTINATION ${package})

# The command has more libraries, and installs notices of its own.
if(NOT KIBITZER_COMMAND)
  kibitzer_notices(${PROJECT_BINARY_DIR}/third-party-notices.txt ${KIBITZER_LIBRARY_USES})
  install(FILES LICENSE ${PROJECT_BINARY_DIR}/third-party-notices.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/kibitzer)
endif()
