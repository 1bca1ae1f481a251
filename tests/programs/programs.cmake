# Solutions for `hunt` to judge, right and wrong. They share no code with the product, and have no
# sanitizers or shared libraries, which would make each of their thousands of runs far longer.
foreach(program break_wall fire ice practice unruly)
  file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/${program}.cpp
                                      ${CMAKE_CURRENT_LIST_DIR}/${program}/*.cpp)
  add_executable(${program}_program ${sources})
  set_target_properties(${program}_program PROPERTIES UNITY_BUILD ON
    OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/programs)
  target_compile_features(${program}_program PRIVATE cxx_std_20)
  target_compile_options(${program}_program PRIVATE -O2 -Wall -Wextra -fno-sanitize=all)
  target_link_options(${program}_program PRIVATE -fno-sanitize=all -static)
  add_dependencies(judge_tests ${program}_program)
endforeach()
target_compile_definitions(judge_tests PRIVATE WAYGRID_PROGRAMS="${PROJECT_BINARY_DIR}/programs")
