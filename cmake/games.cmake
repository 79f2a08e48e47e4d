# How a game joins the program. No shared library links a game's headers, so including one there fails to build.

# kibitzer_game(NAME) builds libs/NAME, whose folder `adapter` defines kibitzer::NAME::adapter().
function(kibitzer_game name)
  add_subdirectory(libs/${name})
  file(GLOB sources CONFIGURE_DEPENDS libs/${name}/adapter/*.cpp)
  set(adapter kibitzer_${name}_adapter)
  add_library(${adapter} STATIC ${sources})
  target_link_libraries(${adapter} PRIVATE kibitzer::${name} kibitzer::service)
  kibitzer_compile_options(${adapter})
  kibitzer_quick_to_compile(${adapter})
  kibitzer_unite(${adapter})
  # Whatever links the service gets the game's code, but not its headers.
  target_link_libraries(kibitzer_service INTERFACE $<LINK_ONLY:${adapter}>)
  set_property(GLOBAL APPEND PROPERTY KIBITZER_GAMES ${name})
endfunction()

# Defines service::adapters() for the games named so far, in their order.
function(kibitzer_register_games)
  get_property(games GLOBAL PROPERTY KIBITZER_GAMES)
  list(TRANSFORM games REPLACE ".+" "namespace \\0 { const service::Adapter& adapter(); }" OUTPUT_VARIABLE declarations)
  list(TRANSFORM games REPLACE ".+" "&\\0::adapter()" OUTPUT_VARIABLE adapters)
  string(REPLACE "};" "}\n" declarations "${declarations}")
  list(JOIN adapters ", " adapters)
  configure_file(cmake/adapters.cpp.in adapters.cpp @ONLY)
  target_sources(kibitzer_service PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/adapters.cpp)
endfunction()
