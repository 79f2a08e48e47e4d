find_package(benchmark REQUIRED)

# Each NAME.cpp is the program NAME_bench. It may define main or leave that to Google Benchmark.
file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(source ${programs})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name}_bench ${source})
  target_link_libraries(${name}_bench PRIVATE benchmark::benchmark_main kibitzer::game
                        $<TARGET_NAME_IF_EXISTS:kibitzer::dots> $<TARGET_NAME_IF_EXISTS:kibitzer::cascadia>)
  # The plain twins under tests/ are baselines too.
  target_include_directories(${name}_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  kibitzer_compile_options(${name}_bench)
  if(name MATCHES "^cascadia_") # these only call the engine
    kibitzer_quick_to_compile(${name}_bench)
  endif()
endforeach()
