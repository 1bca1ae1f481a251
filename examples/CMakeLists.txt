# Each example is a program that uses only the public headers; the tests run them all.
file(GLOB examples CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS examples)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  waygrid_sources(example_${name})
  target_link_libraries(example_${name} PRIVATE waygrid::waygrid)
  add_test(NAME example.${name} COMMAND example_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
