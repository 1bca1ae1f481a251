set(CPACK_GENERATOR DEB)
set(WAYGRID_MAINTAINER "" CACHE STRING "The maintainer of the .deb, as NAME <ADDRESS>")
if(WAYGRID_MAINTAINER)
  set(CPACK_PACKAGE_CONTACT "${WAYGRID_MAINTAINER}")
elseif(NOT CPACK_PACKAGE_CONTACT)
  set(CPACK_PACKAGE_CONTACT "The Waygrid authors")
endif()
set(CPACK_PACKAGE_DESCRIPTION
    "Waygrid finds shortest routes where walls break, fire spreads and ice grows.
It answers judge problems, finds the inputs on which a solution is wrong,
and analyses, generates and draws the levels of games and puzzles.

This package holds the command, and the libraries for C++20, C and C#.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/conventions.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ${WAYGRID_C})
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
if(WAYGRID_C)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
endif()
# What find_package(waygrid) looks for.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libfmt-dev (>= ${fmt_VERSION}), libpng-dev, libpugixml-dev, libzstd-dev, zlib1g-dev")
string(REGEX MATCH "^[0-9]+" fmt_major "${fmt_VERSION}")
math(EXPR fmt_next "${fmt_major} + 1") # Each major release of fmt renames its symbols.
string(PREPEND CPACK_DEBIAN_PACKAGE_DEPENDS "libfmt-dev (<< ${fmt_next}), ")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++")

# The Debian packages whose code is compiled in, and whose notices must go with it.
set(CPACK_WAYGRID_EMBEDDED libcli11-dev libfmt-dev nlohmann-json3-dev libtomlplusplus-dev)
if(WAYGRID_STATIC)
  list(APPEND CPACK_WAYGRID_EMBEDDED libc6 libstdc++6 libgif-dev libpng-dev libpugixml-dev libzstd-dev
                                     zlib1g-dev)
endif()

include(CPack)
