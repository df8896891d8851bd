cmake_minimum_required(VERSION 3.21)
project(Phosphor VERSION 0.1.0 LANGUAGES C)

option(PHOSPHOR_TESTS "Build the tests" OFF)
option(PHOSPHOR_BENCHMARKS "Build the benchmarks, which need the peers' libraries" OFF)
option(PHOSPHOR_FUZZ "Build the fuzzers, which need clang and the tests" OFF)
option(PHOSPHOR_WERROR "Treat warnings as errors" OFF)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    $<$<BOOL:${PHOSPHOR_WERROR}>:-Werror>)
# Whole-number constants are written as enumerators, which in C are plain ints.
add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-enum-float-conversion>)

include(cmake/Engine.cmake)
include(cmake/Game.cmake)

# Adds each folder that matches `pattern` and has a CMakeLists.txt. Further arguments go to
# add_subdirectory.
function(phosphor_add_folders pattern)
  file(GLOB lists CONFIGURE_DEPENDS "${pattern}/CMakeLists.txt")
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    add_subdirectory("${folder}" ${ARGN})
  endforeach()
endfunction()

# A build that is given the tool makes the games alone, and an example when asked for it by name.
if(PHOSPHOR_TOOL)
  phosphor_add_folders(examples/* EXCLUDE_FROM_ALL)
  if(NOT PHOSPHOR_TARGET STREQUAL "dos") # where their eight-letter names would be alike
    add_subdirectory(tests/templates EXCLUDE_FROM_ALL)
  endif()
else()
  add_subdirectory(tools)
  if(CMAKE_CROSSCOMPILING) # The tool cannot be run here to pack the games.
    include(cmake/Install.cmake)
    return()
  endif()
  phosphor_add_folders(examples/*)
  if(NOT PHOSPHOR_TESTS) # which build them in any case
    add_subdirectory(tests/templates EXCLUDE_FROM_ALL)
  endif()
endif()
phosphor_add_folders(games/*)
if(PHOSPHOR_TARGET STREQUAL "dos")
  phosphor_add_folders(tests/dos/* EXCLUDE_FROM_ALL)
endif()

if(PHOSPHOR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(PHOSPHOR_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(PHOSPHOR_FUZZ)
  phosphor_add_folders(fuzz)
endif()
include(cmake/Install.cmake OPTIONAL)
