# The libraries that the command reads files with, from the sources that scripts/wasm fetches.
# Only their decoders are compiled.
foreach(name IN ITEMS libpng libzstd pugixml zlib)
  file(GLOB ${name} ${PROJECT_BINARY_DIR}/sources/${name}*)
endforeach()

configure_file(${libpng}/scripts/pnglibconf.h.prebuilt include/pnglibconf.h COPYONLY)
file(GLOB sources ${libpng}/png.c ${libpng}/png[egmrs]*.c ${libpng}/pngtrans.c
     ${libzstd}/lib/common/*.c ${libzstd}/lib/decompress/*.c ${pugixml}/src/pugixml.cpp
     ${zlib}/inf*.c ${zlib}/adler32.c ${zlib}/crc32.c ${zlib}/zutil.c)

add_library(file_libraries STATIC ${sources})
set_target_properties(file_libraries PROPERTIES UNITY_BUILD OFF)
target_include_directories(file_libraries SYSTEM PUBLIC ${libpng} ${libzstd}/lib ${pugixml}/src ${zlib})
target_compile_definitions(file_libraries PUBLIC PUGIXML_NO_XPATH PUGIXML_NO_STL
                           PRIVATE DYNAMIC_CRC_TABLE ZSTD_NO_INLINE ZSTD_TRACE=0
                                   HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
target_compile_features(file_libraries PRIVATE cxx_std_20)
target_compile_options(file_libraries PRIVATE -Oz -w)
