# `cmake --install build`, and the Debian package of `cpack`. Models, books and the page are inside the command.

include(GNUInstallDirs)

# ./run builds the command alone, and installing must work after it.
if(NOT WIN32)
  add_dependencies(kibitzer kibitzer_shared)
endif()

set(manual ${PROJECT_BINARY_DIR}/kibitzer.1)
set(completion ${PROJECT_BINARY_DIR}/kibitzer.bash)
# At installation, so that a build for another processor never has to run the command.
install(CODE "
  execute_process(COMMAND [[$<TARGET_FILE:kibitzer>]] --manual OUTPUT_FILE [[${manual}]] COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND [[$<TARGET_FILE:kibitzer>]] --completion OUTPUT_FILE [[${completion}]]
                  COMMAND_ERROR_IS_FATAL ANY)")

install(TARGETS kibitzer)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME kibitzer)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

set(notices ${PROJECT_BINARY_DIR}/third-party-notices.txt)
set(notice_parts ${PROJECT_BINARY_DIR}/command-notices.txt)
set(command_uses CLI11 libedit libqrencode SQLite SQLiteCpp)
if(WIN32)
  list(REMOVE_ITEM command_uses libedit)
endif()
kibitzer_notices(${notice_parts} ${KIBITZER_LIBRARY_USES} ${command_uses})
if(KIBITZER_PAGE)
  list(APPEND notice_parts ${PROJECT_BINARY_DIR}/page/third-party-notices.txt)
endif()
# The page's part is there only once the page is built.
install(CODE "
  set(parts [[${notice_parts}]])
  execute_process(COMMAND [[${CMAKE_COMMAND}]] -E cat \${parts} OUTPUT_FILE [[${notices}]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${notices} TYPE DOC)

set(CPACK_GENERATOR DEB)
# Debian's tools demand an address, and the project has none. Whoever publishes a package gives their own.
set(CPACK_PACKAGE_CONTACT "The Kibitzer project <kibitzer@example.org>" CACHE STRING "The maintainer of the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine, coach and browser app for Dots and Boxes and Cascadia")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Kibitzer plays, scores, analyses and teaches Dots and Boxes and the board
game Cascadia, in a terminal or in a browser. It also runs matches between
bots. This package holds the command, and the C++ library with its header.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/policy.cmake)
set(CPACK_POST_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian/remove_scripts.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Not games, whose programs must be in /usr/games, which is not on the PATH of root or of a service.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# It is loaded when a file needs it, so dpkg-shlibdeps does not find it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libheif1 (>= 1.14), libheif-plugin-libde265 | libheif1 (<< 1.16)")
if(PROJECT_IS_TOP_LEVEL)
  include(CPack)
endif()
