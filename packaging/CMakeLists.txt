# What `cmake --install` installs, and the .deb that `cpack` makes of it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/waygrid)
# Each has a file of its own, so that find_package can give one without what another needs.
foreach(target IN ITEMS waygrid_core waygrid waygrid_c)
  if(TARGET ${target})
    install(TARGETS ${target} EXPORT ${target}-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT ${target}-targets NAMESPACE waygrid:: DESTINATION ${config_folder})
  endif()
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/waygrid TYPE INCLUDE)
if(WAYGRID_C)
  install(FILES ${PROJECT_SOURCE_DIR}/c/Waygrid.cs DESTINATION ${CMAKE_INSTALL_DATADIR}/waygrid)
endif()
write_basic_package_version_file(waygrid-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES waygrid-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/waygrid-config-version.cmake
        DESTINATION ${config_folder})

install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
              ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC
        PATTERN CMakeLists.txt EXCLUDE)

if(NOT WAYGRID_COMMAND)
  return()
endif()

install(TARGETS waygrid_command)
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES completion/waygrid.bash DESTINATION ${data}/bash-completion/completions RENAME waygrid)
install(FILES completion/waygrid.zsh DESTINATION ${data}/zsh/site-functions RENAME _waygrid)
install(FILES completion/waygrid.fish DESTINATION ${data}/fish/vendor_completions.d)

if(NOT CMAKE_CROSSCOMPILING) # The command writes its own man page.
  add_custom_command(OUTPUT waygrid.1
                     COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man-page $<TARGET_FILE:waygrid_command> waygrid.1
                     DEPENDS waygrid_command man-page man-page.awk VERBATIM)
  add_custom_target(waygrid_man_page ALL DEPENDS waygrid.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/waygrid.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(debian/package.cmake)
endif()
