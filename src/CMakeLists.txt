# The library that programs link.
add_library(waygrid STATIC)
add_library(waygrid::waygrid ALIAS waygrid)
waygrid_sources(waygrid world rules search analysis formats)
# These two take most of the build's time, so they go side by side with the rest.
set_source_files_properties(search/walk/levels.cpp search/ice/ice.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(waygrid PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE .)
target_compile_definitions(waygrid PRIVATE WAYGRID_VERSION="${PROJECT_VERSION}")
target_link_libraries(waygrid PRIVATE ${WAYGRID_FMT} nlohmann_json::nlohmann_json PNG::PNG
                                      ZLIB::ZLIB ${WAYGRID_PUGIXML} Threads::Threads)

# The same, with its private headers in reach, for our own front ends, tests and benchmarks.
add_library(waygrid_internals INTERFACE)
target_include_directories(waygrid_internals INTERFACE .)
target_link_libraries(waygrid_internals INTERFACE waygrid ${WAYGRID_FMT}
                                                  nlohmann_json::nlohmann_json)

# What only the command needs.
if(WAYGRID_COMMAND OR WAYGRID_TESTS)
  add_library(waygrid_tools STATIC)
  waygrid_sources(waygrid_tools generate render judge)
  target_link_libraries(waygrid_tools PUBLIC waygrid_internals PNG::PNG GIF::GIF)
  target_compile_options(waygrid_tools PRIVATE $<$<CONFIG:Release>:-O2>) # Quicker to build.
endif()
