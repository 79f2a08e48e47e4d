if(NOT EMSCRIPTEN)
  # Never built: this only gives clang-tidy its flags.
  add_library(worker OBJECT EXCLUDE_FROM_ALL helpers.cpp worker.cpp)
  target_link_libraries(worker PRIVATE kibitzer::service)
  kibitzer_compile_options(worker)
  return()
endif()

target_precompile_headers(kibitzer_service PRIVATE <nlohmann/json.hpp>)

add_executable(worker helpers.cpp worker.cpp)
set_target_properties(worker PROPERTIES OUTPUT_NAME engine SUFFIX .mjs)
target_link_libraries(worker PRIVATE kibitzer::service)
kibitzer_compile_options(worker)
kibitzer_quick_to_compile(worker)
target_link_options(
  worker PRIVATE
  --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory
  -sEXPORTED_FUNCTIONS=_connectHost,_roomForFile,_roomForRequest,_answerRequest,_addHelper,_readyThreads
  -sEXPORTED_RUNTIME_METHODS=ccall,addFunction,UTF8ToString -sALLOW_TABLE_GROWTH
  # web/src/site/workers/engine.ts makes the memory, with these sizes.
  -sSTACK_SIZE=4MB -sINITIAL_MEMORY=6MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_LINEAR_STEP=1MB -sMAXIMUM_MEMORY=240MB
  # The warning is that JavaScript reads a growing shared memory slowly, and it does so only once a request.
  -Wno-pthreads-mem-growth -O1 -sASSERTIONS=0)

# Emscripten runs Binaryen's optimiser only from -O2 on. It takes a tenth off the download.
find_program(WASM_OPT wasm-opt HINTS ${EMSCRIPTEN_ROOT_PATH}/../bin REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(features simd threads exception-handling bulk-memory sign-ext nontrapping-float-to-int mutable-globals
             reference-types multivalue)
list(TRANSFORM features PREPEND --enable-)
# The C++ library comes with its smallest functions not inlined, and a photo's request calls them for every byte.
add_custom_command(TARGET worker POST_BUILD
                   COMMAND ${WASM_OPT} -Os --always-inline-max-function-size=16 ${features} engine.wasm -o engine.wasm
                   WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM)

# The page's build reads this to find the embedded files.
get_property(files GLOBAL PROPERTY KIBITZER_EMBEDDED)
list(JOIN files ", " files)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/embedded.json CONTENT "{${files}}\n" @ONLY)

# The page's build adds these to its own notices. Emscripten links its C and C++ libraries into the engine.
set(licence_of_Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
set(licence_of_musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
set(runtimes libcxx libcxxabi libunwind compiler-rt)
foreach(runtime ${runtimes})
  set(licence_of_${runtime} ${EMSCRIPTEN_ROOT_PATH}/system/lib/${runtime}/LICENSE.TXT)
endforeach()
kibitzer_notices(${PROJECT_BINARY_DIR}/engine-notices.txt ${KIBITZER_LIBRARY_USES} Emscripten musl ${runtimes})
