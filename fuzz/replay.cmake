# The tests of the formats put the seeds through the fuzz targets, without libFuzzer.
file(GLOB fuzz_targets CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/targets/*.cpp)
set_source_files_properties(${fuzz_targets} PROPERTIES UNITY_GROUP formats)
target_sources(formats_tests PRIVATE ${fuzz_targets})
target_include_directories(formats_tests PRIVATE ${CMAKE_CURRENT_LIST_DIR})
target_compile_definitions(formats_tests PRIVATE WAYGRID_FUZZ_SEEDS="${CMAKE_CURRENT_LIST_DIR}/seeds")
