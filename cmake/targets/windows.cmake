phosphor_add_platform(phosphor_platform platform/hosted platform/pc platform/win32)

# The engine's folder gets the parts of MinGW that flags.txt links, so that a game needs no MinGW.
find_program(PHOSPHOR_MINGW x86_64-w64-mingw32-gcc REQUIRED)
phosphor_flags(parts program windows)
list(FILTER parts INCLUDE REGEX "^-l")
list(TRANSFORM parts REPLACE "^-l(.+)" "lib\\1.a")
foreach(part crt2.o ${parts})
  execute_process(COMMAND "${PHOSPHOR_MINGW}" -print-file-name=${part} OUTPUT_VARIABLE path
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  configure_file("${path}" "${PHOSPHOR_ENGINE}/${part}" COPYONLY)
  if(part STREQUAL "libgcc.a") # which clang does not always find, for the programs of tests
    get_filename_component(folder "${path}" DIRECTORY)
    target_link_directories(phosphor_internals INTERFACE "${folder}")
  endif()
endforeach()
