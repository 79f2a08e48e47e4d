kibitzer_test(text kibitzer::render)
