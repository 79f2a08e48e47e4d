find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(environment KIBITZER=$<TARGET_FILE:kibitzer>)
if(KIBITZER_SANITIZE MATCHES thread)
  # Given a folder, the sanitizer writes a file there before main(), and dies of it in the tests of a full disk.
  list(APPEND environment TMPDIR=/nonexistent KIBITZER_THREAD_SANITIZER=1)
endif()

file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite ${suites})
  get_filename_component(name ${suite} NAME_WE)
  add_test(NAME Cli.${name} COMMAND Python3::Interpreter -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Cli.${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
