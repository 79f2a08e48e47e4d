if(KIBITZER_PYTHON)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME Python.module COMMAND Python3::Interpreter -B -m unittest test_module
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Python.module PROPERTIES ENVIRONMENT
                       "PYTHONPATH=${PROJECT_BINARY_DIR}/python;KIBITZER=$<TARGET_FILE:kibitzer>")
endif()
