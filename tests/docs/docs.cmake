# The examples in the manual and in the help. Sanitizers would make their hunts take minutes.
if(NOT WAYGRID_SANITIZE)
  find_program(WAYGRID_TEST_PYTHON python3 REQUIRED)
  set(runner ${WAYGRID_TEST_PYTHON} ${CMAKE_CURRENT_LIST_DIR}/run_examples.py
             $<TARGET_FILE:waygrid_command>)
  add_test(NAME docs COMMAND ${runner})
  add_test(NAME docs.wrong_page COMMAND ${runner} ${CMAKE_CURRENT_LIST_DIR}/wrong_page.md)
  set_tests_properties(docs.wrong_page PROPERTIES PASS_REGULAR_EXPRESSION "4 of 4 examples failed")
endif()
