kibitzer_library(text PUBLIC kibitzer::core PRIVATE Boost::headers)
