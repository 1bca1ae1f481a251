# The readers under libFuzzer. scripts/fuzz configures this with clang.
cmake_minimum_required(VERSION 3.25)
project(waygrid_fuzz VERSION 0 LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../)
set(WAYGRID_SANITIZE fuzzer,address,undefined)
include(${root}cmake/targets.cmake)
foreach(package IN ITEMS fmt nlohmann_json PNG pugixml ZLIB zstd)
  find_package(${package} REQUIRED)
endforeach()

add_executable(fuzzer main.cpp)
waygrid_sources(fuzzer ${WAYGRID_LIBRARY_FOLDERS} ${root}src/judge/inputs ${CMAKE_CURRENT_SOURCE_DIR}/targets
                EXCEPT "/inputs/(directed|telling)_cases\\.cpp$|/src/core/search/")
set_target_properties(fuzzer PROPERTIES UNITY_BUILD ON)
target_include_directories(fuzzer PRIVATE . ${root}include ${root}src)
target_compile_definitions(fuzzer PRIVATE _GLIBCXX_ASSERTIONS WAYGRID_VERSION="${PROJECT_VERSION}"
                                          WAYGRID_FUZZ_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")
target_compile_options(fuzzer PRIVATE -O1 -gline-tables-only)
# With the sanitizers, clang would take many minutes to optimise the searches, which get tiny maps.
add_library(searches OBJECT)
waygrid_sources(searches ${root}src/core/search)
target_include_directories(searches PRIVATE ${root}include ${root}src)
target_compile_definitions(searches PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(searches PRIVATE -O0 -gline-tables-only)
target_link_libraries(fuzzer PRIVATE searches fmt::fmt nlohmann_json::nlohmann_json PNG::PNG
                                     pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
