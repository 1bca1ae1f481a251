# The Python package. It is put together in the build folder, where the tests import it.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 REQUIRED)

set(package ${CMAKE_CURRENT_BINARY_DIR}/waygrid)
Python_add_library(waygrid_python MODULE WITH_SOABI)
waygrid_sources(waygrid_python core)
set_target_properties(waygrid_python PROPERTIES OUTPUT_NAME _core CXX_VISIBILITY_PRESET hidden
                                                LIBRARY_OUTPUT_DIRECTORY $<1:${package}>)
target_link_libraries(waygrid_python PRIVATE waygrid_drawing pybind11::headers)
target_compile_options(waygrid_python PRIVATE $<$<CONFIG:Release>:-O1>) # Quicker to build,
set_source_files_properties(core/arrays.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON # but for this.
                                                       COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
install(TARGETS waygrid_python DESTINATION waygrid COMPONENT python EXCLUDE_FROM_ALL)

# A wheel should need only libraries that every system has. Debian's libpng.a cannot go into a
# shared library, and elsewhere libpugixml.a may not either.
waygrid_link_statically(waygrid_python FMT)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(waygrid_python PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)
  if(WAYGRID_ARCHIVE_pugixml)
    include(CheckLinkerFlag)
    set(whole "LINKER:--exclude-libs,ALL,--whole-archive,${WAYGRID_ARCHIVE_pugixml},--no-whole-archive")
    check_linker_flag(CXX "-shared;${whole}" WAYGRID_PUGIXML_FITS_A_MODULE)
  endif()
  if(WAYGRID_PUGIXML_FITS_A_MODULE)
    waygrid_link_statically(waygrid_python PUGIXML)
  endif()
endif()

file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} waygrid/*.py* waygrid/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file IN LISTS files)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${CMAKE_CURRENT_BINARY_DIR}/${file}
       SYMBOLIC COPY_ON_ERROR)
endforeach()

if(WAYGRID_TESTS)
  add_test(NAME python COMMAND Python::Interpreter -B -m unittest discover --start-directory python/tests
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(python PROPERTIES ENVIRONMENT
                       "PYTHONPATH=${CMAKE_CURRENT_BINARY_DIR};WAYGRID=$<TARGET_FILE:waygrid_command>")
endif()
