# What find_package(Phosphor) reads, in a checkout or once installed. The engine is built from
# source with the game, so that one package serves every target. Game.cmake has the functions.
if(TARGET phosphor_engine)
  return()
endif()

find_program(PHOSPHOR_TOOL phosphor NO_CMAKE_FIND_ROOT_PATH REQUIRED
             HINTS "${CMAKE_CURRENT_LIST_DIR}/../../../bin" "${CMAKE_CURRENT_LIST_DIR}/../build/linux/bin")
include("${CMAKE_CURRENT_LIST_DIR}/Engine.cmake")

# With no build type CMake does not optimise at all, and the engine draws every pixel itself.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_C_FLAGS MATCHES "-O")
  target_compile_options(phosphor_engine PRIVATE -O2)
endif()
