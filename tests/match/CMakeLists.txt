kibitzer_test(match kibitzer::match)

# Never built: this only gives clang-tidy its flags. tests/cli/test_course.py builds the bot as a user would.
add_library(starter_bot OBJECT EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/bots/brute.cpp)
kibitzer_compile_options(starter_bot)
