kibitzer_library(match PUBLIC kibitzer::service PRIVATE Boost::headers)
kibitzer_quick_to_compile(kibitzer_match)
