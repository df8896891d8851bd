# What the tool needs when it is cross-built for Windows: the static libraries that scripts/libraries
# builds, in place of this machine's.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PHOSPHOR_ROOT}/scripts/libraries"
             "${PHOSPHOR_ROOT}/scripts/recipes/windows")
execute_process(COMMAND "${PHOSPHOR_ROOT}/scripts/libraries" windows OUTPUT_VARIABLE prefix
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# A changed recipe gives another folder, and CMake would remember what it found in the old one.
if(NOT prefix STREQUAL "${PHOSPHOR_LIBRARIES}")
  get_cmake_property(found CACHE_VARIABLES)
  list(FILTER found INCLUDE REGEX "^(__pkg_config_checked_|pkgcfg_lib_|GIF_|LIBCSV_)")
  foreach(name IN LISTS found)
    unset(${name} CACHE)
  endforeach()
  set(PHOSPHOR_LIBRARIES "${prefix}" CACHE INTERNAL "")
endif()

get_filename_component(store "${prefix}" DIRECTORY)
set(CMAKE_FIND_ROOT_PATH "${prefix}" "${store}")
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_PREFIX_PATH /)
set(ENV{PKG_CONFIG_LIBDIR} "${prefix}/lib/pkgconfig")
set(ENV{PKG_CONFIG_PATH} "")
find_package(PkgConfig REQUIRED)
set(PKG_CONFIG_ARGN --static)
pkg_check_modules(PHOSPHOR_SDL REQUIRED IMPORTED_TARGET GLOBAL sdl2)
include_directories(SYSTEM "${prefix}/include")
link_directories("${prefix}/lib")

# Each thread has as much stack as on Linux.
add_link_options(-fuse-ld=lld -static LINKER:--stack,8388608,--no-insert-timestamp)
link_libraries(floats bcrypt ws2_32)
phosphor_add_platform(phosphor_headless platform/hosted platform/headless)

# The manifest has Windows give and take paths in UTF-8.
find_program(PHOSPHOR_WINDRES x86_64-w64-mingw32-windres REQUIRED)
set(resources "${CMAKE_CURRENT_BINARY_DIR}/resources.o")
add_custom_command(OUTPUT "${resources}"
  COMMAND "${PHOSPHOR_WINDRES}" --preprocessor=cat resident.rc "${resources}"
  DEPENDS "${PHOSPHOR_ROOT}/cmake/windows/game.manifest"
  WORKING_DIRECTORY "${PHOSPHOR_ROOT}/cmake/windows" VERBATIM)
add_custom_target(tool_resources DEPENDS "${resources}")
add_library(tool_manifest INTERFACE)
add_dependencies(tool_manifest tool_resources)
target_link_libraries(tool_manifest INTERFACE "${resources}")
link_libraries(tool_manifest)
