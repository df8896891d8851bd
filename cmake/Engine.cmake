# The engine's libraries, for this repository and for game projects alike.
#
#   phosphor_engine     the freestanding core
#   phosphor_headless   the core with no window or sound device: for tests and the tool
#   phosphor_platform   the core with the target's real platform and its main()
include_guard(GLOBAL)

option(PHOSPHOR_DEVELOPMENT "Check for misuse, and include the debug keys" ON)
set(PHOSPHOR_TARGET linux CACHE STRING "The platform to build for; toolchain files set it")
get_filename_component(PHOSPHOR_ROOT "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(PHOSPHOR_ROOT "${PHOSPHOR_ROOT}" CACHE INTERNAL "")

set(CMAKE_C_STANDARD 17)
find_path(PHOSPHOR_STB_FOLDER stb_sprintf.h PATHS /usr/include /usr/local/include PATH_SUFFIXES stb
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# Every header that a build generates, for tools that read the code without compiling it.
add_custom_target(phosphor_generated)

# The C files of the given folders of src/.
function(phosphor_sources out)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PHOSPHOR_ROOT}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

file(STRINGS "${PHOSPHOR_ROOT}/src/layers.txt" layers REGEX "^[a-z]")
list(REMOVE_ITEM layers platform)
if(PHOSPHOR_TARGET STREQUAL "dos")
  list(REMOVE_ITEM layers codec)
endif()
phosphor_sources(core ${layers})

# Only files named *_avx2.c may use AVX2, and they run only where the processor has it.
set(avx2 ${core})
list(FILTER avx2 INCLUDE REGEX "_avx2\\.c$")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(${avx2} PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi;-mpopcnt")
else()
  list(FILTER core EXCLUDE REGEX "_avx2\\.c$")
endif()

add_library(phosphor_engine STATIC ${core})
target_include_directories(phosphor_engine PUBLIC "${PHOSPHOR_ROOT}/include"
                           PRIVATE "${PHOSPHOR_ROOT}/src")
target_include_directories(phosphor_engine SYSTEM PRIVATE "${PHOSPHOR_STB_FOLDER}")
target_compile_definitions(phosphor_engine PUBLIC PH_DEVELOPMENT=$<BOOL:${PHOSPHOR_DEVELOPMENT}>)
if(PHOSPHOR_TARGET STREQUAL "dos")
  target_compile_definitions(phosphor_engine PRIVATE PH_NO_CODEC PH_NO_SYNTHESIZER)
endif()
# -fwrapv: a game's own arithmetic that overflows does so alike on every target.
target_compile_options(phosphor_engine PUBLIC -fwrapv PRIVATE -ffreestanding -fbuiltin)
# Fused multiply-adds would have the Vorbis decoder round differently on arm64.
target_compile_options(phosphor_engine PRIVATE -ffp-contract=off)

# For code that may see the engine's private headers: platforms, tools, tests and benchmarks.
add_library(phosphor_internals INTERFACE)
target_include_directories(phosphor_internals INTERFACE "${PHOSPHOR_ROOT}/src")
target_include_directories(phosphor_internals SYSTEM INTERFACE "${PHOSPHOR_STB_FOLDER}")
target_link_libraries(phosphor_internals INTERFACE phosphor_engine)

# Adds a platform library from folders of src/. The core and a platform call each other, so a
# platform is linked as objects, ahead of the core's archive.
function(phosphor_add_platform name)
  phosphor_sources(sources ${ARGN})
  add_library(${name}_objects OBJECT ${sources})
  target_link_libraries(${name}_objects PRIVATE phosphor_internals)
  add_library(${name} INTERFACE)
  target_sources(${name} INTERFACE $<TARGET_OBJECTS:${name}_objects>)
  target_link_libraries(${name} INTERFACE phosphor_engine)
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/targets/${PHOSPHOR_TARGET}.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/Game.cmake" OPTIONAL)
