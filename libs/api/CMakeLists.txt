kibitzer_library(api PRIVATE kibitzer::match)
kibitzer_quick_to_compile(kibitzer_api)
target_include_directories(kibitzer_api PUBLIC ${PROJECT_SOURCE_DIR}/include)

# What other projects link. It needs none of our dependencies' headers, and hides every internal symbol.
add_library(kibitzer_shared SHARED $<TARGET_OBJECTS:kibitzer_api>)
add_library(kibitzer::kibitzer ALIAS kibitzer_shared)
target_sources(kibitzer_shared PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include
                                      FILES ${PROJECT_SOURCE_DIR}/include/kibitzer/kibitzer.h)
# For projects whose CMake is too old for file sets.
target_include_directories(kibitzer_shared INTERFACE $<INSTALL_INTERFACE:include>)
target_compile_features(kibitzer_shared PUBLIC cxx_std_20)
target_link_libraries(kibitzer_shared PRIVATE kibitzer::match)
kibitzer_hide_libraries(kibitzer_shared)
if(NOT KIBITZER_HAS_JTHREAD)
  target_compile_options(kibitzer_shared INTERFACE -fexperimental-library)
endif()
# A release may add fields to the structs, so a program is built again for each.
set_target_properties(kibitzer_shared PROPERTIES OUTPUT_NAME kibitzer EXPORT_NAME kibitzer SOVERSION ${PROJECT_VERSION}
                                                 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
