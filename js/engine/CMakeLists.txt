# The engine as WebAssembly. scripts/wasm configures this with emcmake. The library is compiled
# once, and each binary keeps only what its own exports reach.
cmake_minimum_required(VERSION 3.25)
project(waygrid_wasm LANGUAGES C CXX)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../)
include(${root}cmake/targets.cmake)
file(STRINGS ${root}CMakeLists.txt version REGEX "^project\\(")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")

# Libraries that are only headers come from the host, without the rest of its headers.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(header IN ITEMS fmt/format.h nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_home ${header} PATHS /usr/include /usr/local/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_home}/${library} ${PROJECT_BINARY_DIR}/include/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
include_directories(. ${root}include ${root}src)
add_compile_definitions(FMT_HEADER_ONLY FMT_STATIC_THOUSANDS_SEPARATOR=',' JSON_NO_IO NDEBUG)
add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128)
add_link_options(-O1 -g0 -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128 --no-entry -Wl,--strip-all -sSTANDALONE_WASM
                 -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sASSERTIONS=0 -sWASM_BIGINT)
# Emscripten takes the host's functions for undefined ones. Any that really is fails the loading.
add_link_options(-sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0)

include(libraries.cmake)

function(wasm_objects name)
  add_library(${name} OBJECT)
  waygrid_sources(${name} ${ARGN})
  # Sizes are 32 bits wide here, and no map is taken that they cannot count.
  target_compile_options(${name} PRIVATE -Wno-sign-conversion -Wno-shorten-64-to-32)
endfunction()

function(leave_out name pattern)
  get_target_property(sources ${name} SOURCES)
  list(FILTER sources EXCLUDE REGEX "${pattern}")
  set_target_properties(${name} PROPERTIES SOURCES "${sources}")
endfunction()

# Searches are built for speed, and the rest for size. With -Os, Emscripten
# turns inlining off unless told otherwise.
set(for_size -Os -finline-functions)

wasm_objects(core ${WAYGRID_CORE_FOLDERS})
leave_out(core "src/core/analysis/batch")
target_compile_options(core PRIVATE -O2)
target_compile_definitions(core PRIVATE WAYGRID_VERSION="${version}")

wasm_objects(outer ${WAYGRID_OUTER_FOLDERS})
leave_out(outer "src/io/.*/(query_lines|(staged|output|linked)_file)")
target_compile_options(outer PRIVATE ${for_size})
target_link_libraries(outer PRIVATE file_libraries)

wasm_objects(game_exports ${CMAKE_CURRENT_SOURCE_DIR}/game)
target_compile_options(game_exports PRIVATE ${for_size})
wasm_objects(editor_exports ${CMAKE_CURRENT_SOURCE_DIR}/editor)
target_compile_options(editor_exports PRIVATE -Oz)

add_executable(waygrid)
target_link_libraries(waygrid core outer file_libraries game_exports)
add_executable(editor)
target_link_libraries(editor core outer file_libraries game_exports editor_exports)
set_target_properties(waygrid editor PROPERTIES SUFFIX .wasm)
