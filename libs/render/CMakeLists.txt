kibitzer_library(render PUBLIC kibitzer::text PRIVATE Boost::headers)
