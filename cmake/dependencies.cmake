# The libraries that all but the core use, as WAYGRID_FMT, WAYGRID_PNG and so on. A project that
# includes us and asks for no front end may do without them: then this sets WAYGRID_CORE_ONLY.

set(need QUIET)
if(PROJECT_IS_TOP_LEVEL OR WAYGRID_COMMAND OR WAYGRID_PYTHON OR WAYGRID_TESTS OR WAYGRID_BENCH)
  set(need REQUIRED)
endif()
set(missing "")

# Such a project may have made some of these targets already.
macro(waygrid_find package target)
  if(NOT TARGET ${target})
    find_package(${package} ${need})
  endif()
  if(NOT TARGET ${target} AND need STREQUAL "QUIET")
    list(APPEND missing ${package})
  endif()
endmacro()

waygrid_find(fmt fmt::fmt)
waygrid_find(nlohmann_json nlohmann_json::nlohmann_json)
waygrid_find(pugixml pugixml::pugixml)
waygrid_find(ZLIB ZLIB::ZLIB)
waygrid_find(zstd zstd::libzstd_shared)
waygrid_find(PNG PNG::PNG)
if(WAYGRID_COMMAND OR WAYGRID_TESTS)
  waygrid_find(GIF GIF::GIF)
endif()

if(NOT WAYGRID_TOML_HEADERS AND need STREQUAL "QUIET")
  list(APPEND missing toml++)
endif()

if(missing)
  list(JOIN missing ", " missing)
  message(STATUS "Waygrid gives waygrid::core, but not waygrid::waygrid, which needs: ${missing}")
  set(WAYGRID_CORE_ONLY ON)
  return()
endif()

# Loading shared libraries takes longer than solving a million cells, so where it can be, the
# command is one static file.
set(static_by_default OFF)
if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT WAYGRID_SANITIZE)
  set(static_by_default ON)
endif()
foreach(library IN ITEMS pugixml z zstd png gif)
  find_library(WAYGRID_ARCHIVE_${library} lib${library}.a)
  mark_as_advanced(WAYGRID_ARCHIVE_${library})
  if(NOT WAYGRID_ARCHIVE_${library})
    set(static_by_default OFF)
  endif()
endforeach()
option(WAYGRID_STATIC "Link the command statically" ${static_by_default})

# Debian 12 has no libfmt.a, and as headers alone fmt adds seconds to every translation unit. So just
# one takes it in that form, and g++ is told to keep all its functions for the others to call.
set(shared_fmt fmt::fmt)
set(static_fmt fmt::fmt-header-only)
if(fmt_VERSION MATCHES "^9\\." AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND (WAYGRID_STATIC OR WAYGRID_PYTHON))
  add_library(waygrid_fmt STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/fmt.cpp)
  set_target_properties(waygrid_fmt PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF
                                               CXX_STANDARD 14) # It has fewer functions to keep.
  target_compile_definitions(waygrid_fmt PRIVATE FMT_HEADER_ONLY)
  target_compile_options(waygrid_fmt PRIVATE -fkeep-inline-functions)
  waygrid_optimise(waygrid_fmt -O1)
  target_include_directories(waygrid_fmt SYSTEM PUBLIC
                             $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
  set(static_fmt waygrid_fmt)
elseif(WAYGRID_STATIC OR WAYGRID_PYTHON)
  set(shared_fmt fmt::fmt-header-only)
endif()

# One build of our library serves the static command, the Python module and users' programs. So
# each program chooses for itself, with waygrid_link_statically, and the rest get the usual target.
function(waygrid_dependency name usual static)
  set(choice "$<IF:$<BOOL:$<TARGET_PROPERTY:WAYGRID_STATIC_${name}>>,${static},${usual}>")
  set(WAYGRID_${name} "$<BUILD_INTERFACE:${choice}>" "$<INSTALL_INTERFACE:${usual}>" PARENT_SCOPE)
endfunction()

function(waygrid_link_statically target)
  foreach(name IN LISTS ARGN)
    set_property(TARGET ${target} PROPERTY WAYGRID_STATIC_${name} ON)
  endforeach()
endfunction()

waygrid_dependency(FMT ${shared_fmt} ${static_fmt})
waygrid_dependency(PUGIXML pugixml::pugixml ${WAYGRID_ARCHIVE_pugixml})
waygrid_dependency(ZLIB ZLIB::ZLIB ${WAYGRID_ARCHIVE_z})
waygrid_dependency(ZSTD zstd::libzstd_shared ${WAYGRID_ARCHIVE_zstd})
waygrid_dependency(PNG PNG::PNG ${WAYGRID_ARCHIVE_png})
waygrid_dependency(GIF GIF::GIF ${WAYGRID_ARCHIVE_gif})
list(APPEND WAYGRID_PNG ${WAYGRID_ZLIB}) # An archive does not bring what it needs.
