waygrid_write_stand_ins()

# Makes the object library waygrid_NAME of some of a part's code, which a release builds at `level`.
# The other arguments are those of waygrid_sources.
function(waygrid_objects name part level)
  set(target waygrid_${name})
  add_library(${target} OBJECT EXCLUDE_FROM_ALL)
  waygrid_sources(${target} ${ARGN})
  waygrid_keep_within(${target} ${part})
  waygrid_position_independent(${target})
  waygrid_optimise(${target} ${level})
  # Exact sums and NaN must survive a project that builds with -ffast-math.
  if(NOT PROJECT_IS_TOP_LEVEL OR CMAKE_CXX_FLAGS)
    target_compile_options(${target} PRIVATE "$<IF:$<BOOL:${MSVC}>,/fp:precise,-ffp-contract=off;-fno-fast-math>")
  endif()
  if(level MATCHES "-O[23]")
    waygrid_align_jumps(${target})
  endif()
  # A project that includes us and says nothing of optimising still gets a fast search.
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
    target_compile_options(${target} PRIVATE $<$<CONFIG:>:${level}>)
  endif()
  if(NOT part STREQUAL "core")
    target_link_libraries(${target} PRIVATE ${WAYGRID_FMT} nlohmann_json::nlohmann_json)
  endif()
endfunction()

# Makes a static library of the object libraries that are named.
function(waygrid_library target)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:waygrid_\\0>" OUTPUT_VARIABLE objects)
  add_library(${target} STATIC ${objects})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
endfunction()

# The grid, the rules, the searches and the analysis, which need only the standard library.
waygrid_objects(world core -O3 TOGETHER core/text core/world core/rules)
waygrid_objects(search core -O2 core/search)
# The analysis spends its time in the searches.
waygrid_objects(analysis core -O1 core/analysis)
target_compile_definitions(waygrid_world PRIVATE WAYGRID_VERSION="${PROJECT_VERSION}")
if(only_width)
  foreach(part world search analysis)
    target_compile_definitions(waygrid_${part} PRIVATE WAYGRID_ONLY_WIDTH=${only_width})
  endforeach()
endif()
# At -O2, g++ 12 vectorizes hardly any loop.
target_compile_options(waygrid_search PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=cheap>)
# The kernels take most of the build's time, so they go side by side with the rest.
set_source_files_properties(core/search/tiles/walk/bucket_loop.cpp core/search/tiles/walk/panes.cpp
                            core/search/tiles/walk/dilation.cpp core/search/tiles/ice/ice.cpp
                            core/search/sweeps/block_search.cpp core/search/sweeps/fields.cpp
                            core/search/sweeps/values.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(NOT MSVC) # Only these gain from -O3.
  set_source_files_properties(core/search/tiles/walk/bucket_loop.cpp core/search/tiles/ice/ice.cpp
                              core/search/sweeps/block_search.cpp
                              PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
endif()
# g++ would load the windows of all branches before it takes one, and run out of registers.
set_source_files_properties(core/search/tiles/walk/panes.cpp core/search/tiles/walk/dilation.cpp
                            PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-tree-pre>)

waygrid_library(waygrid_core search world analysis)
add_library(waygrid::core ALIAS waygrid_core)
set_target_properties(waygrid_core PROPERTIES EXPORT_NAME core)
target_compile_features(waygrid_core PUBLIC cxx_std_20)
target_include_directories(waygrid_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(waygrid_core PRIVATE Threads::Threads)

if(WAYGRID_CORE_ONLY)
  return()
endif()

# Reading rows or pixels does something for each cell. The rest of io is cold, or calls libraries.
string(CONCAT documents "/src/io/(cases|cost_layer|layers|ldtk|tiled|results|stream/(json|.*_file)|"
                        "legend/(doubt|legend)|text/(headings|moving_ai))")
waygrid_objects(io io -O3 io EXCEPT ${documents})
waygrid_objects(documents io -O1 io ONLY ${documents})
target_link_libraries(waygrid_io PRIVATE ${WAYGRID_PNG})
target_link_libraries(waygrid_documents PRIVATE ${WAYGRID_ZLIB} ${WAYGRID_ZSTD} ${WAYGRID_PUGIXML})
waygrid_objects(generate generate -O1 generate)
waygrid_objects(problems judge -O1 TOGETHER judge/problems judge/formats)
waygrid_objects(read read -O1 read)

# scripts/run answers a first question sooner if the generator comes with the judge's tools.
set(in_library generate)
if(only_width)
  set(in_tools generate)
  unset(in_library)
endif()
waygrid_library(waygrid io documents ${in_library} problems read)
add_library(waygrid::waygrid ALIAS waygrid)
target_link_libraries(waygrid PUBLIC waygrid_core
                      PRIVATE ${WAYGRID_FMT} ${WAYGRID_PNG} ${WAYGRID_ZLIB} ${WAYGRID_ZSTD} ${WAYGRID_PUGIXML})
if(NOT PROJECT_IS_TOP_LEVEL AND NOT WAYGRID_INSTALL) # It is then built only if it is linked.
  set_target_properties(waygrid PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# The same, with its private headers in reach, for our own front ends, tests and benchmarks.
add_library(waygrid_internals INTERFACE)
target_include_directories(waygrid_internals INTERFACE .)
target_link_libraries(waygrid_internals INTERFACE waygrid ${WAYGRID_FMT}
                                                  nlohmann_json::nlohmann_json)

# What the command and the Python module draw with. Only the command needs giflib.
set(needs_gif "/src/render/(gif|picture_file)\\.cpp$")
if(WAYGRID_COMMAND OR WAYGRID_TESTS OR WAYGRID_PYTHON)
  waygrid_objects(render render -O1 render EXCEPT ${needs_gif})
  target_link_libraries(waygrid_render PRIVATE ${WAYGRID_PNG})
  waygrid_library(waygrid_drawing render)
  target_link_libraries(waygrid_drawing PUBLIC waygrid_internals ${WAYGRID_PNG})
endif()

# What only the command needs.
if(WAYGRID_COMMAND OR WAYGRID_TESTS)
  waygrid_objects(gif render -O1 render ONLY ${needs_gif})
  target_link_libraries(waygrid_gif PRIVATE ${WAYGRID_GIF})
  waygrid_library(waygrid_pictures gif)
  target_link_libraries(waygrid_pictures PUBLIC waygrid_drawing ${WAYGRID_GIF})
  # A hunt spends its own time in making inputs and in its models of mistakes.
  waygrid_objects(hunts judge -O1 TOGETHER judge/inputs judge/mistakes)
  set(elsewhere "/src/judge/(problems|formats|inputs|mistakes)/")
  if(WIN32) # See program_windows.cpp.
    string(APPEND elsewhere "|/run/(child_process|supervisor)\\.cpp$")
  endif()
  waygrid_objects(judge judge -Og judge EXCEPT ${elsewhere})
  target_link_libraries(waygrid_judge PRIVATE ${WAYGRID_ZLIB})
  waygrid_library(waygrid_tools judge hunts ${in_tools})
  target_link_libraries(waygrid_tools PUBLIC waygrid_pictures)
endif()
