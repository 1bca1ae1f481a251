# The readers under libFuzzer. scripts/fuzz configures this with clang.
cmake_minimum_required(VERSION 3.25)
project(waygrid_fuzz VERSION 0 LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../)
set(WAYGRID_SANITIZE fuzzer,address,undefined)
include(${root}cmake/targets.cmake)
foreach(package IN ITEMS fmt nlohmann_json PNG pugixml ZLIB zstd)
  find_package(${package} REQUIRED)
endforeach()

set(single_files board case_generator conform lists paint test_case validate)
list(TRANSFORM single_files REPLACE ".+" "${root}src/judge/inputs/\\0.cpp")
list(APPEND single_files main.cpp)
add_executable(fuzzer ${single_files})
waygrid_sources(fuzzer ${WAYGRID_LIBRARY_FOLDERS} ${CMAKE_CURRENT_SOURCE_DIR}/targets)
set_source_files_properties(${single_files} PROPERTIES UNITY_GROUP targets)
set_target_properties(fuzzer PROPERTIES UNITY_BUILD ON)
target_include_directories(fuzzer PRIVATE . ${root}include ${root}src)
target_compile_definitions(fuzzer PRIVATE _GLIBCXX_ASSERTIONS WAYGRID_VERSION="${PROJECT_VERSION}"
                                          WAYGRID_FUZZ_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")
target_compile_options(fuzzer PRIVATE -O1 -gline-tables-only)
target_link_libraries(fuzzer PRIVATE fmt::fmt nlohmann_json::nlohmann_json PNG::PNG
                                     pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
