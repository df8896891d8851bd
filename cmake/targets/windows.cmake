phosphor_add_platform(phosphor_platform platform/hosted platform/pc platform/win32)

# The engine's folder gets the parts of MinGW that flags.txt links, so that a game needs no MinGW.
find_program(PHOSPHOR_MINGW x86_64-w64-mingw32-gcc REQUIRED)
phosphor_flags(parts program windows)
list(FILTER parts INCLUDE REGEX "^-l")
set(libraries ${parts})
list(TRANSFORM parts REPLACE "^-l(.+)" "lib\\1.a")
if(PHOSPHOR_DEVELOPMENT)
  list(APPEND parts dllcrt2.o)
endif()
foreach(part crt2.o ${parts})
  execute_process(COMMAND "${PHOSPHOR_MINGW}" -print-file-name=${part} OUTPUT_VARIABLE path
                  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  configure_file("${path}" "${PHOSPHOR_ENGINE}/${part}" COPYONLY)
  if(part STREQUAL "libgcc.a") # which clang does not always find, for the programs of tests
    get_filename_component(folder "${path}" DIRECTORY)
    target_link_directories(phosphor_internals INTERFACE "${folder}")
  endif()
endforeach()

if(NOT PHOSPHOR_DEVELOPMENT)
  return()
endif()

execute_process(COMMAND "${PHOSPHOR_ROOT}/scripts/libraries" windows cgif/trixie RESULT_VARIABLE failed
                OUTPUT_VARIABLE prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
if(failed)
  message(WARNING "cgif could not be built for Windows, so this engine has no rewinding or reloading")
  foreach(archive libphosphor_tools.a libcgif.a) # which flags.txt links
    file(CONFIGURE OUTPUT "${PHOSPHOR_ENGINE}/${archive}" CONTENT "!<arch>\n")
  endforeach()
  return()
endif()
configure_file("${prefix}/lib/libcgif.a" "${PHOSPHOR_ENGINE}/libcgif.a" COPYONLY)
add_library(phosphor_gif INTERFACE)
target_include_directories(phosphor_gif SYSTEM INTERFACE "${prefix}/include")
target_link_libraries(phosphor_gif INTERFACE "${PHOSPHOR_ENGINE}/libcgif.a")

set(PHOSPHOR_TOOLS_LIBRARIES phosphor_gif)
set(PHOSPHOR_PLATFORM_LIBRARIES ${libraries})
include("${CMAKE_CURRENT_LIST_DIR}/../Live.cmake")
if(NOT PHOSPHOR_RESIDENT)
  return()
endif()

# The resident program has a game's icon and manifest, and is linked with the same parts of MinGW.
find_program(PHOSPHOR_WINDRES x86_64-w64-mingw32-windres REQUIRED)
add_custom_command(OUTPUT resident.res.o
  COMMAND "${PHOSPHOR_WINDRES}" --preprocessor=cat resident.rc "${CMAKE_CURRENT_BINARY_DIR}/resident.res.o"
  WORKING_DIRECTORY "${PHOSPHOR_ROOT}/cmake/windows" VERBATIM)
target_sources(phosphor_resident PRIVATE resident.res.o)
target_link_libraries(phosphor_resident PRIVATE ${libraries})
set(linking -fuse-ld=lld -nostdlib LINKER:--no-insert-timestamp "-L${PHOSPHOR_ENGINE}")
target_link_options(phosphor_resident PRIVATE ${linking} "${PHOSPHOR_ENGINE}/crt2.o")
target_link_options(phosphor_live PRIVATE ${linking} "${PHOSPHOR_ENGINE}/dllcrt2.o" LINKER:--export-all-symbols)
set(CMAKE_C_STANDARD_LIBRARIES "")
