kibitzer_library(cascadia PUBLIC kibitzer::game kibitzer::learning APART engine eval rules train network)
kibitzer_embed(kibitzer_cascadia cascadiaModel ${PROJECT_SOURCE_DIR}/models/cascadia.model)
kibitzer_svg_symbols(cascadia)
kibitzer_embed(kibitzer_cascadia cascadiaPuzzles ${PROJECT_SOURCE_DIR}/models/cascadia.puzzles)
