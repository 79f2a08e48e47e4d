kibitzer_library(messages PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
kibitzer_quick_to_compile(kibitzer_messages)

set(catalogue ${PROJECT_SOURCE_DIR}/messages)
file(GLOB files CONFIGURE_DEPENDS ${catalogue}/*/*.json ${catalogue}/*/engine/*.json)
set(source ${CMAKE_CURRENT_BINARY_DIR}/catalogue_files.cpp)
add_custom_command(
  OUTPUT ${source}
  COMMAND ${CMAKE_COMMAND} -DCATALOGUE=${catalogue} "-DFILES=${files}" -DSOURCE=${source}
          -P ${PROJECT_SOURCE_DIR}/cmake/catalogue.cmake
  DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/catalogue.cmake
  COMMENT "Collecting the messages"
  VERBATIM)
target_sources(kibitzer_messages PRIVATE ${source})
