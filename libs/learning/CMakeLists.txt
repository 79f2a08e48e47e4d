kibitzer_library(learning PUBLIC kibitzer::text PRIVATE nlohmann_json::nlohmann_json)
kibitzer_quick_to_compile(kibitzer_learning)
