# Programs that were written against a release must go on printing what they did then.
set(pinned ${CMAKE_CURRENT_LIST_DIR})
set(prints sh -c [["$@" | diff "$0" -]])

function(waygrid_pin name source library)
  add_executable(${name} ${pinned}/${source})
  target_link_libraries(${name} PRIVATE ${library})
  target_compile_options(${name} PRIVATE -O0 -Wall -Werror)
  add_test(NAME release.${source} COMMAND ${prints} ${pinned}/${source}.out $<TARGET_FILE:${name}> ${pinned})
endfunction()

waygrid_pin(first_release first_release.cpp waygrid::waygrid)
waygrid_pin(second_release second_release.cpp waygrid::waygrid)
waygrid_pin(third_release third_release.cpp waygrid::waygrid)
if(WAYGRID_C AND NOT WAYGRID_SANITIZE)
  enable_language(C)
  waygrid_pin(second_release_in_c second_release.c waygrid::c)
  waygrid_pin(third_release_in_c third_release.c waygrid::c)
endif()

if(WAYGRID_PYTHON)
  find_package(Python REQUIRED COMPONENTS Interpreter)
  foreach(script IN ITEMS first_release.py second_release.py third_release.py)
    add_test(NAME release.${script} COMMAND ${prints} ${pinned}/${script}.out
                                            ${Python_EXECUTABLE} -B ${pinned}/${script})
    set_tests_properties(release.${script} PROPERTIES ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
  endforeach()
endif()
