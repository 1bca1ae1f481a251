# The tests that need no shell, for another toolchain: those of the core and of the C interface.
# GoogleTest is built from source, and RapidCheck is left out. scripts/test-platforms configures this.
cmake_minimum_required(VERSION 3.25)
project(waygrid_platform_tests LANGUAGES C CXX)
enable_testing()

cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../../)
set(WAYGRID_WERROR ON CACHE BOOL "")
add_subdirectory(${root}packaging/bundled bundled)

if(MINGW)
  add_link_options(-static)
endif()
add_compile_options(-O1) # More costs more in compiling than it saves in running.
set(INSTALL_GTEST OFF)
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL SYSTEM)

add_executable(core_tests)
set_target_properties(core_tests PROPERTIES UNITY_BUILD ON)
set(folders analysis search support threads world)
list(TRANSFORM folders PREPEND ${root}tests/)
waygrid_sources(core_tests ${folders})
get_target_property(sources core_tests SOURCES)
list(FILTER sources EXCLUDE REGEX "/(files|run_command|commands_test|difficulty_test)\\.cpp$")
set_target_properties(core_tests PROPERTIES SOURCES "${sources}")
target_include_directories(core_tests PRIVATE ${root}tests)
target_compile_definitions(core_tests PRIVATE WAYGRID_NO_RAPIDCHECK WAYGRID_SANITIZED=0)
target_link_libraries(core_tests PRIVATE waygrid_internals gmock_main)
add_test(NAME core COMMAND core_tests --gtest_brief=1)

include(${root}tests/c/c.cmake)
