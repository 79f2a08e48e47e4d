kibitzer_library(service PUBLIC kibitzer::game kibitzer::image nlohmann_json::nlohmann_json PRIVATE Boost::headers)
kibitzer_quick_to_compile(kibitzer_service)
if(EMSCRIPTEN) # a photo's megabytes pass through these, byte by byte
  set_source_files_properties(base64.cpp json.cpp request_size.cpp PROPERTIES COMPILE_OPTIONS -O2
                              SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()
target_compile_definitions(kibitzer_service PRIVATE KIBITZER_VERSION="${PROJECT_VERSION}")
