if(KIBITZER_PYTHON)
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME Python.module COMMAND Python3::Interpreter -B -m unittest test_module
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Python.module PROPERTIES ENVIRONMENT
                       "PYTHONPATH=${PROJECT_BINARY_DIR}/python;KIBITZER=$<TARGET_FILE:kibitzer>")

  # The Python that the module was built for may be a user's own, which does not see the system's NumPy.
  function(has_numpy result python)
    set(version "(${Python3_VERSION_MAJOR}, ${Python3_VERSION_MINOR})")
    execute_process(COMMAND ${python} -c "import numpy, sys; assert sys.version_info[:2] == ${version}"
                    RESULT_VARIABLE failed ERROR_QUIET)
    if(failed)
      set(${result} FALSE PARENT_SCOPE)
    endif()
  endfunction()
  find_program(KIBITZER_NUMPY_PYTHON python3 VALIDATOR has_numpy)
  add_test(NAME Python.envs COMMAND ${KIBITZER_NUMPY_PYTHON} -B -m unittest test_envs
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/envs)
  set_tests_properties(Python.envs PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
  if(NOT KIBITZER_NUMPY_PYTHON)
    message(WARNING "No Python ${Python3_VERSION_MAJOR}.${Python3_VERSION_MINOR} has NumPy, so Python.envs is left out")
    set_tests_properties(Python.envs PROPERTIES DISABLED ON)
  endif()
endif()
