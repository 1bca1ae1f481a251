# CPack runs this on the installed files before it packs them, to put them as Debian expects.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(docs ${share}/doc/waygrid)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(GLOB man_pages ${share}/man/man1/*.1)
foreach(page IN LISTS man_pages)
  execute_process(COMMAND gzip -9n ${page} COMMAND_ERROR_IS_FATAL ANY)
endforeach()

execute_process(COMMAND ${CMAKE_CURRENT_LIST_DIR}/changelog "${CPACK_PACKAGE_CONTACT}" COMMAND gzip -9n
                INPUT_FILE ${docs}/CHANGELOG.md OUTPUT_FILE ${docs}/changelog.gz
                COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/lintian-overrides ${share}/lintian/overrides/waygrid COPYONLY)

file(COPY_FILE ${docs}/LICENSE ${docs}/copyright)
file(APPEND ${docs}/copyright "\nThe programs hold code from these Debian packages. Their notices are in\n"
                              "/usr/share/doc/waygrid/notices.\n\n")
foreach(package IN LISTS CPACK_WAYGRID_EMBEDDED)
  execute_process(COMMAND dpkg-query --show [[--showformat=${Version}\n]] ${package}
                  OUTPUT_VARIABLE versions COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "[^\n]+" version "${versions}") # There is a line for each architecture.
  file(APPEND ${docs}/copyright "  ${package} ${version}\n")
  file(READ /usr/share/doc/${package}/copyright notice)
  file(WRITE ${docs}/notices/${package} "${notice}")
endforeach()
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY}/usr
                COMMAND_ERROR_IS_FATAL ANY)
