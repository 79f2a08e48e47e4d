# The first Python on the PATH may be a user's own, which does not see the system's packages.
function(has_jsonschema result python)
  execute_process(COMMAND ${python} -c "import jsonschema" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(KIBITZER_TEST_PYTHON python3 VALIDATOR has_jsonschema REQUIRED)

set(environment KIBITZER=$<TARGET_FILE:kibitzer>)
if(KIBITZER_SANITIZE MATCHES thread)
  # Given a folder, the sanitizer writes a file there before main(), and dies of it in the tests of a full disk.
  list(APPEND environment TMPDIR=/nonexistent KIBITZER_THREAD_SANITIZER=1)
endif()

file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite ${suites})
  get_filename_component(name ${suite} NAME_WE)
  add_test(NAME Cli.${name} COMMAND ${KIBITZER_TEST_PYTHON} -B -m unittest ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Cli.${name} PROPERTIES ENVIRONMENT "${environment}")
endforeach()
