find_package(PkgConfig REQUIRED)

phosphor_add_platform(phosphor_headless platform/hosted platform/headless)
phosphor_prebuild_archive(phosphor_headless phosphor_engine phosphor_headless_objects)

pkg_check_modules(PHOSPHOR_SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2)
phosphor_add_platform(phosphor_platform platform/hosted platform/sdl)
target_link_libraries(phosphor_platform_objects PRIVATE PkgConfig::PHOSPHOR_SDL)
target_link_libraries(phosphor_platform INTERFACE PkgConfig::PHOSPHOR_SDL)
set(libraries ${PHOSPHOR_SDL_LIBRARIES} m)
set(folders ${PHOSPHOR_SDL_LIBRARY_DIRS})

if(PHOSPHOR_DEVELOPMENT)
  include("${CMAKE_CURRENT_LIST_DIR}/../Live.cmake")
  list(APPEND libraries ${PHOSPHOR_GIF_LIBRARIES} ${CMAKE_DL_LIBS})
  list(APPEND folders ${PHOSPHOR_GIF_LIBRARY_DIRS})
endif()

# A linker script with the system's libraries, so that linking a game needs no pkg-config.
list(TRANSFORM folders REPLACE ".+" "SEARCH_DIR(\"\\0\")\n")
list(JOIN folders "" folders)
list(JOIN libraries " -l" libraries)
file(CONFIGURE OUTPUT "${PHOSPHOR_ENGINE}/libraries.ld" CONTENT "${folders}INPUT(-l${libraries})\n")
