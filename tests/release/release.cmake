# Programs that were written against a release must go on printing what they did then.
set(pinned ${CMAKE_CURRENT_LIST_DIR})
set(prints sh -c [["$@" | diff "$0" -]])

add_executable(first_release ${pinned}/first_release.cpp)
target_link_libraries(first_release PRIVATE waygrid::waygrid)
target_compile_options(first_release PRIVATE -O0 -Wall -Werror)
add_test(NAME release_cpp
         COMMAND ${prints} ${pinned}/first_release.cpp.out $<TARGET_FILE:first_release> ${pinned})

if(WAYGRID_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  add_test(NAME release_python COMMAND ${prints} ${pinned}/first_release.py.out
                                       ${Python_EXECUTABLE} -B ${pinned}/first_release.py)
  set_tests_properties(release_python PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
endif()
