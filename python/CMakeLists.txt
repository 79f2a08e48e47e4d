find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# In a build for another processor, pip knows the ending of the module's name, and the Python that runs here does not.
if(SKBUILD_SOABI)
  set(Python3_SOABI ${SKBUILD_SOABI})
endif()

# The extension is the package itself, so build/python can go on PYTHONPATH.
set(package ${PROJECT_BINARY_DIR}/python/kibitzer)
Python3_add_library(kibitzer_python MODULE WITH_SOABI background_call.cpp module.cpp players.cpp results.cpp
                    stepping.cpp)
set_target_properties(kibitzer_python PROPERTIES OUTPUT_NAME __init__ LIBRARY_OUTPUT_DIRECTORY ${package})
target_link_libraries(kibitzer_python PRIVATE kibitzer::api kibitzer::envs pybind11::headers)
kibitzer_hide_libraries(kibitzer_python)
kibitzer_compile_options(kibitzer_python)
kibitzer_unite(kibitzer_python)
kibitzer_quick_to_compile(kibitzer_python)

# The stubs, and the package kibitzer.envs, which is written in Python.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} kibitzer/*.py kibitzer/*.pyi
     kibitzer/py.typed)
foreach(file ${files})
  configure_file(${file} ${file} COPYONLY)
  get_filename_component(folder ${file} DIRECTORY)
  install(FILES ${file} DESTINATION ${folder} COMPONENT python EXCLUDE_FROM_ALL)
endforeach()

# pip's pybind11 has its licence in the package's metadata, beside the folder that holds its share/cmake/pybind11.
if(NOT DEFINED licence_of_pybind11)
  set(metadata ${pybind11_DIR}/../../../../pybind11-*.dist-info)
  set(licence_of_pybind11 ${metadata}/licenses/LICENSE ${metadata}/LICENSE)
endif()
set(notices ${package}/third-party-notices.txt)
kibitzer_notices(${notices} ${KIBITZER_LIBRARY_USES} pybind11)

# Only pip asks for this component.
install(TARGETS kibitzer_python DESTINATION kibitzer COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${notices} DESTINATION kibitzer COMPONENT python EXCLUDE_FROM_ALL)
