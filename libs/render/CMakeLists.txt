kibitzer_library(render PUBLIC kibitzer::text)
