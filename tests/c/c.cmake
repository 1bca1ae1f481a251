# The C interface, from strict C99. scripts/test-install tests the C# class.
enable_language(C)

function(waygrid_c_test name source)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF UNITY_BUILD OFF
                                           RUNTIME_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:waygrid_c>)
  if(WAYGRID_SANITIZE) # The library needs the part of their runtime that is for C++.
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  endif()
  target_compile_options(${name} PRIVATE -Wall -Wextra -Wconversion -pedantic-errors -Werror)
  target_link_libraries(${name} PRIVATE waygrid::c m)
  add_test(NAME ${name} COMMAND ${name})
endfunction()

waygrid_c_test(c_interface ${CMAKE_CURRENT_LIST_DIR}/interface_test.c)
get_directory_property(version DIRECTORY ${waygrid_SOURCE_DIR} DEFINITION PROJECT_VERSION)
target_compile_definitions(c_interface PRIVATE EXPECTED_VERSION="${version}")
waygrid_c_test(c_example ${waygrid_SOURCE_DIR}/examples/first_route.c)
set_tests_properties(c_example PROPERTIES PASS_REGULAR_EXPRESSION "^339U costs 5.24264")
