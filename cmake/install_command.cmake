# `cmake --install build`, and the Debian package of `cpack`. Models, books and the page are inside the command.

include(GNUInstallDirs)

# ./run builds the command alone, and installing must work after it.
add_dependencies(kibitzer kibitzer_shared)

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
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Kibitzer project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine, coach and browser app for Dots and Boxes and Cascadia")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(PROJECT_IS_TOP_LEVEL)
  include(CPack)
endif()
