# What the toolchain files share: libraries and their licences come from scripts/build-libraries, and not from the system.

get_filename_component(KIBITZER_PREFIX ${CMAKE_CURRENT_LIST_DIR}/../../build/downloads/${KIBITZER_TARGET}/prefix ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH ${KIBITZER_PREFIX})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
list(APPEND CMAKE_PREFIX_PATH /usr)
set(KIBITZER_LICENCE_FOLDERS ${KIBITZER_PREFIX}/usr/share/doc /usr/share/doc CACHE STRING "")
