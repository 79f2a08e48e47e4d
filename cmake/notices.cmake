# Gathers the licences of the libraries that a product is built with, from the files that their packages install.

set(KIBITZER_LICENCE_FOLDERS /usr/share/doc /usr/share/licenses /usr/local/share/doc /usr/local/share/licenses
    CACHE STRING "Where packages keep their licences, each in a folder of its name")

# The names of each library's package: Debian's, and then the one that most other systems use.
set(packages_of_Boost "libboost1.*-dev" boost)
set(packages_of_CLI11 libcli11-dev cli11)
set(packages_of_fmt libfmt-dev fmt)
set(packages_of_libedit libedit-dev libedit)
set(packages_of_libexif libexif-dev libexif)
set(packages_of_libheif libheif-dev libheif)
set(packages_of_libjpeg-turbo "libjpeg*-turbo*-dev" libjpeg-turbo)
set(packages_of_libpng libpng-dev libpng)
set(packages_of_libqrencode libqrencode-dev qrencode)
set(packages_of_libwebp libwebp-dev libwebp)
set(packages_of_nlohmann-json nlohmann-json3-dev nlohmann-json)
set(packages_of_pybind11 pybind11-dev pybind11)
set(packages_of_SQLite libsqlite3-dev sqlite)
set(packages_of_SQLiteCpp libsqlitecpp-dev sqlitecpp)
set(packages_of_xxHash libxxhash-dev xxhash)
# The downloads also hold what a system would provide. Their toolchain files name it in KIBITZER_RUNTIME_USES.
set(packages_of_GCC gcc-12-base)
set(packages_of_glibc libc6)
set(packages_of_libbsd libbsd-dev)
set(packages_of_libc++ libc++-19-dev)
set(packages_of_libmd libmd-dev)
set(packages_of_MinGW-w64 mingw-w64-common)
set(packages_of_ncurses libtinfo6)
set(packages_of_zlib zlib1g-dev libz-mingw-w64-dev)

# kibitzer_licence(RESULT LIBRARY) reads the file that licence_of_LIBRARY names, or else the one in its package.
function(kibitzer_licence result library)
  set(patterns ${licence_of_${library}})
  foreach(folder ${KIBITZER_LICENCE_FOLDERS})
    foreach(package ${packages_of_${library}})
      list(APPEND patterns ${folder}/${package}/copyright ${folder}/${package}/LICENSE* ${folder}/${package}/COPYING*)
    endforeach()
  endforeach()
  foreach(pattern ${patterns})
    file(GLOB found LIST_DIRECTORIES false ${pattern})
    if(found)
      list(GET found 0 path)
      file(READ ${path} text)
      # Debian's file for Boost names the authors of every source file, in 2 MB. The licence asks for none of that.
      string(FIND "${text}" "\n Boost Software License - Version" start)
      if(library STREQUAL Boost AND start GREATER 0)
        string(SUBSTRING "${text}" ${start} -1 text)
        string(FIND "${text}" "\n\n" length)
        string(SUBSTRING "${text}" 0 ${length} text)
      endif()
      string(STRIP "${text}" text)
      set(${result} "${text}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
  # A build for one's own use needs no notices, so this does not stop it.
  message(WARNING "The licence of ${library} was not found. Before you distribute this build, name its file with "
                  "-Dlicence_of_${library}=FILE.")
  set(${result} "Its licence was not found when this was built." PARENT_SCOPE)
endfunction()

# kibitzer_notices(FILE libraries...) writes their licences to FILE. web/notices-plugin.ts does the same for the page.
function(kibitzer_notices file)
  set(notices "")
  foreach(library ${ARGN})
    kibitzer_licence(text ${library})
    string(APPEND notices "==== ${library} ====\n\n${text}\n\n")
  endforeach()
  if(KIBITZER_RUNTIME_USES)
    # The LGPL asks that a user can link the program again with a changed library.
    string(PREPEND notices "Kibitzer is linked with these libraries as Debian 12 has them, and their sources are in\n"
           "Debian's source packages. To link it with others, see docs/internals/releasing.md in Kibitzer's source.\n\n")
    # Debian's files point to the long licences, which a download's user may not have.
    string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" common "${notices}")
    list(REMOVE_DUPLICATES common)
    file(GLOB common ${common})
    foreach(path ${common})
      file(READ ${path} text)
      string(APPEND notices "==== ${path} ====\n\n${text}\n")
    endforeach()
  endif()
  file(WRITE ${file} "${notices}")
endfunction()

# What the library is built with, and so every product.
set(KIBITZER_LIBRARY_USES Boost fmt nlohmann-json xxHash)
if(NOT EMSCRIPTEN)
  list(APPEND KIBITZER_LIBRARY_USES libexif libheif libjpeg-turbo libpng libwebp ${KIBITZER_RUNTIME_USES})
endif()
