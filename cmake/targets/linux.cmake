# An engine for Linux uses this system's SDL, cgif and C library, unless it is portable. Then it is
# built against what scripts/recipes/linux makes, and its folder has all that a link needs.
option(PHOSPHOR_PORTABLE "Build for any Linux with glibc 2.31 or later, with SDL inside" OFF)

# Each of these two sets `sdl` and `gif` to what uses that library, and writes libraries.ld: a linker
# script for the links that use the system's C library, so that they need no pkg-config.
macro(phosphor_use_system_libraries)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(PHOSPHOR_SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2)
  if(PHOSPHOR_DEVELOPMENT)
    pkg_check_modules(PHOSPHOR_GIF REQUIRED IMPORTED_TARGET GLOBAL cgif)
  endif()
  set(sdl PkgConfig::PHOSPHOR_SDL)
  set(gif PkgConfig::PHOSPHOR_GIF)
  set(folders ${PHOSPHOR_SDL_LIBRARY_DIRS} ${PHOSPHOR_GIF_LIBRARY_DIRS})
  set(libraries ${PHOSPHOR_SDL_LIBRARIES} ${PHOSPHOR_GIF_LIBRARIES} m ${CMAKE_DL_LIBS})
  list(TRANSFORM folders REPLACE ".+" "SEARCH_DIR(\"\\0\")\n")
  list(JOIN folders "" folders)
  list(JOIN libraries " -l" libraries)
  file(CONFIGURE OUTPUT "${PHOSPHOR_ENGINE}/libraries.ld" CONTENT "${folders}INPUT(-l${libraries})\n")
  file(CONFIGURE OUTPUT "${PHOSPHOR_ENGINE}/kind.txt" CONTENT "system")
endmacro()

macro(phosphor_use_portable_libraries)
  execute_process(COMMAND "${PHOSPHOR_ROOT}/scripts/libraries" linux RESULT_VARIABLE failed
                  OUTPUT_VARIABLE prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(failed)
    message(FATAL_ERROR "A game that runs on any Linux needs parts of Debian, which could not be "
      "fetched and built; the cause is above. Phosphor's tarball has them ready, for any system. Or "
      "set PHOSPHOR_PORTABLE=0, for a game that needs SDL 2 and a C library as new as this system's.")
  endif()
  target_compile_options(phosphor_internals INTERFACE "--sysroot=${prefix}" "-idirafter${prefix}/include")
  add_link_options("--sysroot=${prefix}" "-B${prefix}/lib" "-L${prefix}/lib" -static-libgcc)
  link_libraries(m dl pthread) # which ld would not find for the resident program, as they are stubs
  add_library(phosphor_sdl INTERFACE)
  target_include_directories(phosphor_sdl SYSTEM INTERFACE "${prefix}/include/SDL2")
  target_link_libraries(phosphor_sdl INTERFACE "${prefix}/lib/libSDL2.a" m dl pthread)
  set(sdl phosphor_sdl)
  set(gif "${prefix}/lib/libcgif.a")

  file(GLOB parts "${prefix}/lib/*.[ao]" "${prefix}/lib/*.so")
  foreach(part IN LISTS parts)
    configure_file("${part}" "${PHOSPHOR_ENGINE}" COPYONLY NO_SOURCE_PERMISSIONS)
  endforeach()
  file(GLOB licenses RELATIVE "${prefix}/licenses" "${prefix}/licenses/*")
  foreach(name IN LISTS licenses)
    configure_file("${prefix}/licenses/${name}" "${PHOSPHOR_ENGINE}/license-${name}" COPYONLY)
  endforeach()
  file(CONFIGURE OUTPUT "${PHOSPHOR_ENGINE}/libraries.ld"
       CONTENT "INPUT(libSDL2.a libcgif.a -lm -ldl -lpthread)\n")
  # What a compiler would add to a link, for those that use nothing of the system's.
  file(CONFIGURE OUTPUT "${PHOSPHOR_ENGINE}/runtime.ld" CONTENT
       "INPUT(crti.o crtbeginS.o AS_NEEDED(libm.so libdl.so libpthread.so) libgcc.a libc.so crtendS.o crtn.o)\n")
  file(CONFIGURE OUTPUT "${PHOSPHOR_ENGINE}/kind.txt" CONTENT "portable")
endmacro()

if(PHOSPHOR_PORTABLE)
  phosphor_use_portable_libraries()
else()
  phosphor_use_system_libraries()
endif()

phosphor_add_platform(phosphor_headless platform/hosted platform/headless)
phosphor_prebuild_archive(phosphor_headless phosphor_engine phosphor_headless_objects)

phosphor_add_platform(phosphor_platform platform/hosted platform/sdl)
target_link_libraries(phosphor_platform_objects PRIVATE ${sdl})
target_link_libraries(phosphor_platform INTERFACE ${sdl})

if(PHOSPHOR_DEVELOPMENT)
  phosphor_add_platform(phosphor_sanitize platform/sanitize)
  phosphor_prebuild_archive(phosphor_sanitize phosphor_sanitize_objects)

  set(PHOSPHOR_TOOLS_LIBRARIES ${gif} ${CMAKE_DL_LIBS})
  set(PHOSPHOR_PLATFORM_LIBRARIES ${sdl} -Wl,-Bsymbolic)
  include("${CMAKE_CURRENT_LIST_DIR}/../Live.cmake")
endif()
