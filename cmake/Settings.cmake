# What is being built, for the engine's own build and for the CMake package alike.
#
#   PHOSPHOR_ENGINE       the folder of the built engine
#   PHOSPHOR_PURPOSE      when the tool builds a project, its name for the mode, such as sanitize
#   PHOSPHOR_CONDITIONS   those of flags.txt that describe the target, the mode and the compiler
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Flags.cmake")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PHOSPHOR_ROOT}/cmake/flags.txt")

option(PHOSPHOR_DEVELOPMENT "Check for misuse, and include the debug keys" ON)
set(PHOSPHOR_TARGET linux CACHE STRING "The platform to build for; toolchain files set it")
set(PHOSPHOR_ENGINE "${CMAKE_BINARY_DIR}/engine" CACHE INTERNAL "")
set(CMAKE_C_STANDARD 17)

if(PHOSPHOR_DEVELOPMENT)
  set(PHOSPHOR_MODE development CACHE INTERNAL "")
else()
  set(PHOSPHOR_MODE release CACHE INTERNAL "")
endif()
if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang")
  if(CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 12)
    set(phosphor_compiler gcc-12)
  endif()
elseif(CMAKE_C_COMPILER_VERSION VERSION_LESS 16)
  set(phosphor_compiler clang old-clang)
else()
  set(phosphor_compiler clang)
endif()
set(PHOSPHOR_CONDITIONS ${PHOSPHOR_TARGET} ${PHOSPHOR_MODE} ${phosphor_compiler} ${PHOSPHOR_PURPOSE}
    CACHE INTERNAL "")

# Every header that a build generates, for tools that read the code without compiling it.
add_custom_target(phosphor_generated)
