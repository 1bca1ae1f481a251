# The map maker and the scalar baselines, which are built as a judge would build them.
foreach(name maps tuned textbook)
  add_executable(${name} yardstick/${name}.cpp)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_compile_options(${name} PRIVATE -O2)
  target_link_options(${name} PRIVATE -static)
endforeach()

function(waygrid_benchmark name)
  add_executable(${name} ${name}.cpp)
  waygrid_sources(${name})
  target_link_libraries(${name} PRIVATE waygrid_internals ${ARGN})
endfunction()

waygrid_benchmark(short_query)

# Nothing else depends on these two.
find_path(WAYGRID_BOOST_GRAPH boost/graph/breadth_first_search.hpp)
find_library(WAYGRID_TCOD tcod)
if(WAYGRID_BOOST_GRAPH AND WAYGRID_TCOD)
  waygrid_benchmark(peers ${WAYGRID_TCOD})
endif()
