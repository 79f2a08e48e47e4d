find_package(Boost 1.74 CONFIG REQUIRED)

kibitzer_library(match PUBLIC kibitzer::service PRIVATE Boost::headers)
kibitzer_quick_to_compile(kibitzer_match)
