kibitzer_library(match PUBLIC kibitzer::service PRIVATE Boost::headers)
# Without this, uBLAS checks each factorisation in storage of its own, which does not compile as C++20.
target_compile_definitions(kibitzer_match PRIVATE BOOST_UBLAS_NDEBUG)
kibitzer_quick_to_compile(kibitzer_match)
