find_package(SQLiteCpp REQUIRED)
find_path(QRENCODE_INCLUDE_DIR qrencode.h REQUIRED)
find_library(QRENCODE_LIBRARY qrencode REQUIRED)

kibitzer_library(server PUBLIC kibitzer::rooms PRIVATE Boost::headers SQLiteCpp ${QRENCODE_LIBRARY})
kibitzer_quick_to_compile(kibitzer_server)
target_include_directories(kibitzer_server PRIVATE ${QRENCODE_INCLUDE_DIR})

if(KIBITZER_PAGE)
  set(web ${PROJECT_SOURCE_DIR}/web)
  set(page ${PROJECT_BINARY_DIR}/page)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${web}/src/* ${web}/public/* ${PROJECT_SOURCE_DIR}/libs/*.svg)
  set(catalogue ${PROJECT_SOURCE_DIR}/messages)
  file(GLOB messages CONFIGURE_DEPENDS ${catalogue}/*/*.json ${catalogue}/*/page/*.json)
  add_custom_command(
    OUTPUT ${page}/index.html ${page}/start.js ${page}/app.js ${page}/app.css ${page}/icon.svg
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/npm-install
    COMMAND node node_modules/vite/bin/vite.js build --logLevel warn --emptyOutDir --outDir ${page}
    DEPENDS ${sources} ${messages} ${web}/index.html ${web}/vite.config.ts ${web}/site-plugin.ts
            ${web}/start-plugin.ts ${web}/package-lock.json
    WORKING_DIRECTORY ${web}
    COMMENT "Building the page"
    VERBATIM)
  kibitzer_embed(kibitzer_server pageHtml ${page}/index.html)
  kibitzer_embed(kibitzer_server pageStart ${page}/start.js)
  kibitzer_embed(kibitzer_server pageScript ${page}/app.js)
  kibitzer_embed(kibitzer_server pageStyle ${page}/app.css)
  kibitzer_embed(kibitzer_server pageIcon ${page}/icon.svg)
  set_source_files_properties(page.cpp PROPERTIES COMPILE_DEFINITIONS KIBITZER_PAGE)
endif()
