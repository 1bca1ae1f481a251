# The engine as WebAssembly. scripts/playground configures this with emcmake.
cmake_minimum_required(VERSION 3.25)
project(waygrid_engine LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../)
include(${root}cmake/targets.cmake)
file(STRINGS ${root}CMakeLists.txt version REGEX "^project\\(")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")

add_executable(engine)
waygrid_sources(engine ${WAYGRID_LIBRARY_FOLDERS} ${root}src/render ${CMAKE_CURRENT_SOURCE_DIR})
get_target_property(sources engine SOURCES)
# A page has no threads, files or image libraries.
list(FILTER sources EXCLUDE REGEX "src/analysis/batch|src/formats/(layers/|ldtk/|tiled/|png_|query_lines|[a-z]+_file)")
list(FILTER sources EXCLUDE REGEX "src/render/(gif|png|svg|html|heat_map|picture_file|text_picture)")
set_target_properties(engine PROPERTIES SOURCES "${sources}" UNITY_BUILD ON)

# The two header-only libraries come from the host, without the rest of its headers.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
foreach(header IN ITEMS fmt/format.h nlohmann/json.hpp)
  cmake_path(GET header PARENT_PATH library)
  find_path(${library}_home ${header} PATHS /usr/include /usr/local/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_home}/${library} ${PROJECT_BINARY_DIR}/include/${library} SYMBOLIC)
endforeach()
target_include_directories(engine SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/include)
target_include_directories(engine PRIVATE ${root}include ${root}src)
target_compile_definitions(engine PRIVATE FMT_HEADER_ONLY NDEBUG WAYGRID_TEXT_ONLY
                                          WAYGRID_VERSION="${version}")
# Sizes are 32 bits wide here, and the page takes no map that they cannot count.
target_compile_options(engine PRIVATE -O2 -fwasm-exceptions -Wno-sign-conversion
                                      -Wno-shorten-64-to-32)
target_link_options(engine PRIVATE -O1 -g0 -fwasm-exceptions --bind -Wl,--strip-all -sMODULARIZE
                    -sENVIRONMENT=worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
                    -sASSERTIONS=0 -sWASM_BIGINT)
