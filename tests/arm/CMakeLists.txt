# The core and its tests for another processor, with no library but the compiler's own: GoogleTest is
# built from source, and PNG, Tiled and RapidCheck are left out. scripts/test-arm configures this.
cmake_minimum_required(VERSION 3.25)
project(waygrid_core LANGUAGES C CXX)
enable_testing()

set(INSTALL_GTEST OFF)
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../)
set(WAYGRID_WERROR ON)
include(${root}cmake/targets.cmake)

add_library(core STATIC)
waygrid_sources(core ${WAYGRID_LIBRARY_FOLDERS})
get_target_property(sources core SOURCES)
list(FILTER sources EXCLUDE REGEX "src/formats/(tiled/|png_)")
set_target_properties(core PROPERTIES SOURCES "${sources}")
# Debian's cross compiler finds the host's headers of fmt and nlohmann-json by itself.
target_include_directories(core PUBLIC ${root}include ${root}src)
target_compile_definitions(core PUBLIC FMT_HEADER_ONLY NDEBUG
                                PRIVATE WAYGRID_TEXT_ONLY WAYGRID_VERSION="0")
target_compile_options(core PRIVATE -O2)

add_library(support STATIC)
waygrid_sources(support ${root}tests/support)
target_include_directories(support PUBLIC ${root}tests)
target_compile_definitions(support PUBLIC WAYGRID_NO_RAPIDCHECK PRIVATE WAYGRID_COMMAND_PATH=""
                           WAYGRID_SANITIZED=0 WAYGRID_SOURCE_PATH="${root}")
target_compile_options(support PUBLIC -O1)
target_link_libraries(support PUBLIC core gmock_main)

foreach(folder IN ITEMS search threads world)
  add_executable(${folder}_tests)
  waygrid_sources(${folder}_tests ${root}tests/${folder})
  target_link_libraries(${folder}_tests PRIVATE support)
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1)
endforeach()
