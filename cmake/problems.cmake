# What src/judge/problems needs: the text of the built-in problem files, and toml++.

# toml++ is used as headers alone, so a cross build takes a copy of the host's.
find_path(WAYGRID_TOML_HEADERS toml++/toml.h PATHS /usr/include /usr/local/include
          NO_CMAKE_FIND_ROOT_PATH)
mark_as_advanced(WAYGRID_TOML_HEADERS)

function(waygrid_embed_problems target folder)
  if(NOT WAYGRID_TOML_HEADERS)
    message(FATAL_ERROR "Waygrid needs toml++, which is libtomlplusplus-dev on Debian")
  endif()
  set(generated ${PROJECT_BINARY_DIR}/problems)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/built_in/*.toml)
  list(SORT files COMPARE NATURAL)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  foreach(file IN LISTS files)
    cmake_path(GET file STEM id)
    file(READ ${file} text)
    string(APPEND rows "BuiltInFile{\"${id}\", R\"toml(${text})toml\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${generated}/built_in_files.inc CONTENT "@rows@" @ONLY)

  file(COPY ${WAYGRID_TOML_HEADERS}/toml++ DESTINATION ${generated})
  target_include_directories(${target} SYSTEM PRIVATE ${generated})
  if(NOT MSVC) # It is small and quick to build this way.
    set_source_files_properties(${folder}/toml_entry.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
  endif()
endfunction()
