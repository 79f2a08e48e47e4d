# Linked as another project would link it, so that a symbol that is not exported fails here.
kibitzer_test(api kibitzer::kibitzer)

# Never built: this only gives clang-tidy its flags. tests/cli/test_install.py builds the example as a user would.
add_library(example OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/cpp/main.cpp)
target_link_libraries(example PRIVATE kibitzer::kibitzer)
kibitzer_compile_options(example)
