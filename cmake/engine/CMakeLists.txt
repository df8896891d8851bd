# The tool builds each engine with this. The result is the folder engine/ of the build folder.
cmake_minimum_required(VERSION 3.21)
project(PhosphorEngine LANGUAGES C)

# An engine is the same whatever CFLAGS holds, and wherever its source is.
set(CMAKE_BUILD_TYPE "")
set(CMAKE_C_FLAGS -O2)
include(../Settings.cmake)
add_compile_options("-ffile-prefix-map=${PHOSPHOR_ROOT}=." "-ffile-prefix-map=${CMAKE_BINARY_DIR}=."
                    $<$<BOOL:${PHOSPHOR_DEVELOPMENT}>:-g>)
set(PHOSPHOR_RESIDENT ${PHOSPHOR_DEVELOPMENT})
if(PHOSPHOR_DEVELOPMENT AND PHOSPHOR_TARGET STREQUAL "linux")
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition)
endif()
include(../Engine.cmake)
set_target_properties(phosphor_prebuilt PROPERTIES EXCLUDE_FROM_ALL FALSE)
