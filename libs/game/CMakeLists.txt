kibitzer_library(game PUBLIC kibitzer::render)
