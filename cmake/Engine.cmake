# Builds the engine from its source, in this repository and for engine/CMakeLists.txt.
#
#   phosphor_engine      the freestanding core
#   phosphor_internals   its private headers, for platforms, tools, tests and benchmarks
#   phosphor_platform    the core with the target's real platform and its main()
#   phosphor_headless    on Linux, the core with no window or sound device: for tests and the tool
#   phosphor_prebuilt    the folder PHOSPHOR_ENGINE, with all that the tool links a game with
#
# targets/TARGET.cmake adds the platform, and any files that the folder needs besides libphosphor.a.
include_guard(GLOBAL)
include("${CMAKE_CURRENT_LIST_DIR}/Settings.cmake")

find_path(PHOSPHOR_STB_FOLDER stb_sprintf.h PATHS /usr/include /usr/local/include PATH_SUFFIXES stb
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# The C files of the given folders of src/.
function(phosphor_sources out)
  string(REGEX REPLACE "([][*?])" "[\\1]" root "${PHOSPHOR_ROOT}")
  list(TRANSFORM ARGN REPLACE "(.+)" "${root}/src/\\1/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(${out} ${sources} PARENT_SCOPE)
endfunction()

file(STRINGS "${PHOSPHOR_ROOT}/src/layers.txt" layers REGEX "^[a-z]")
list(REMOVE_ITEM layers platform)
if(PHOSPHOR_TARGET STREQUAL "dos")
  list(REMOVE_ITEM layers codec net)
endif()
phosphor_sources(core ${layers})
if(PHOSPHOR_TARGET STREQUAL "dos")
  list(FILTER core EXCLUDE REGEX "/online[a-z_]*\\.c$")
endif()

# Only files named *_avx2.c may use AVX2, and they run only where the processor has it.
set(avx2 ${core})
list(FILTER avx2 INCLUDE REGEX "_avx2\\.c$")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(${avx2} PROPERTIES COMPILE_OPTIONS "-mavx2;-mbmi;-mpopcnt")
else()
  list(FILTER core EXCLUDE REGEX "_avx2\\.c$")
endif()
set_source_files_properties("${PHOSPHOR_ROOT}/src/platform/bare/string.c"
                            PROPERTIES COMPILE_OPTIONS -fno-builtin)

phosphor_flags(common_flags compile ${PHOSPHOR_CONDITIONS})
phosphor_flags(core_flags core ${PHOSPHOR_CONDITIONS})
add_library(phosphor_engine STATIC ${core})
target_include_directories(phosphor_engine PUBLIC "${PHOSPHOR_ROOT}/include"
                           PRIVATE "${PHOSPHOR_ROOT}/src")
target_include_directories(phosphor_engine SYSTEM PRIVATE "${PHOSPHOR_STB_FOLDER}")
target_compile_options(phosphor_engine PUBLIC ${common_flags} PRIVATE ${core_flags})

add_library(phosphor_internals INTERFACE)
target_include_directories(phosphor_internals INTERFACE "${PHOSPHOR_ROOT}/src")
target_include_directories(phosphor_internals SYSTEM INTERFACE "${PHOSPHOR_STB_FOLDER}")
target_link_libraries(phosphor_internals INTERFACE phosphor_engine)

# Adds a platform library from folders of src/. The core and a platform call each other, so a
# platform is linked as objects, ahead of the core's archive.
function(phosphor_add_platform name)
  phosphor_sources(sources ${ARGN})
  phosphor_flags(flags platform ${PHOSPHOR_CONDITIONS})
  add_library(${name}_objects OBJECT ${sources})
  target_link_libraries(${name}_objects PRIVATE phosphor_internals)
  target_compile_options(${name}_objects PRIVATE ${flags})
  add_library(${name} INTERFACE)
  target_sources(${name} INTERFACE $<TARGET_OBJECTS:${name}_objects>)
  target_link_libraries(${name} INTERFACE phosphor_engine)
endfunction()

file(MAKE_DIRECTORY "${PHOSPHOR_ENGINE}")
add_custom_target(phosphor_prebuilt)

# Has phosphor_prebuilt make a file of the engine's folder, as games' links then depend on.
function(phosphor_prebuild file)
  target_sources(phosphor_prebuilt PRIVATE "${PHOSPHOR_ENGINE}/${file}")
  set_property(GLOBAL APPEND PROPERTY PHOSPHOR_ENGINE_FILES "${PHOSPHOR_ENGINE}/${file}")
endfunction()

# Adds libNAME.a to the engine's folder, with the objects of the given targets.
function(phosphor_prebuild_archive name)
  list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_library(${name}_archive STATIC EXCLUDE_FROM_ALL ${objects})
  set_target_properties(${name}_archive PROPERTIES OUTPUT_NAME ${name} LINKER_LANGUAGE C
                        ARCHIVE_OUTPUT_DIRECTORY "${PHOSPHOR_ENGINE}")
  add_dependencies(${name}_archive ${ARGN})
  add_dependencies(phosphor_prebuilt ${name}_archive)
  set_property(GLOBAL APPEND PROPERTY PHOSPHOR_ENGINE_FILES "${PHOSPHOR_ENGINE}/lib${name}.a")
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/targets/${PHOSPHOR_TARGET}.cmake")
phosphor_prebuild_archive(phosphor phosphor_engine phosphor_platform_objects)
