# A project that uses Kibitzer's library, either as installed or built from its repository:
#   cmake -S . -B build -DCMAKE_PREFIX_PATH=PREFIX
#   cmake -S . -B build -DKIBITZER_REPOSITORY=URL
cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

if(KIBITZER_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(kibitzer GIT_REPOSITORY ${KIBITZER_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(kibitzer)
else()
  find_package(kibitzer 0.1 REQUIRED)
endif()

add_executable(example main.cpp)
target_link_libraries(example PRIVATE kibitzer::kibitzer)
