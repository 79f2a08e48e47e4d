kibitzer_library(cascadia PUBLIC kibitzer::game APART engine eval rules train)
kibitzer_embed(kibitzer_cascadia cascadiaModel ${PROJECT_SOURCE_DIR}/models/cascadia.model)
kibitzer_svg_symbols(cascadia)
