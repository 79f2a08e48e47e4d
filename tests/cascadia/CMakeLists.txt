find_package(nlohmann_json REQUIRED)
kibitzer_test(cascadia kibitzer::cascadia nlohmann_json::nlohmann_json)
if(KIBITZER_SANITIZE MATCHES thread)
  # It replaces operator new, and so does that sanitizer.
  set_source_files_properties(heap_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
