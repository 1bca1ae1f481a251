# find_package(waygrid) reads this, and gives the target waygrid::waygrid. The library is static, so
# its users link what it needs.
include(CMakeFindDependencyMacro)

find_dependency(Threads)
find_dependency(ZLIB)
find_dependency(PNG)
if(NOT TARGET fmt::fmt)
  find_dependency(fmt)
endif()
if(NOT TARGET pugixml::pugixml)
  find_dependency(pugixml)
endif()
if(NOT TARGET zstd::libzstd_shared)
  find_dependency(zstd)
endif()

include("${CMAKE_CURRENT_LIST_DIR}/waygrid-targets.cmake")
