kibitzer_library(dots PUBLIC kibitzer::game kibitzer::learning PRIVATE nlohmann_json::nlohmann_json
                 APART engine eval graph network solver alpha_beta)
kibitzer_embed(kibitzer_dots dotsModel ${PROJECT_SOURCE_DIR}/models/dots.model)
kibitzer_embed(kibitzer_dots dotsNetwork ${PROJECT_SOURCE_DIR}/models/dots.network)
kibitzer_embed(kibitzer_dots dotsBook ${PROJECT_SOURCE_DIR}/models/dots.book)
kibitzer_embed_text(dots svgSymbols display/diagram.h display/symbols.svg)
kibitzer_embed(kibitzer_dots dotsPuzzles ${PROJECT_SOURCE_DIR}/models/dots.puzzles)
kibitzer_flatten(graph/table_key.cpp graph/transposition_table.cpp network/activations.cpp
                 solver/alpha_beta/alpha_beta.cpp solver/alpha_beta/search.cpp solver/alpha_beta/small_search.cpp)
