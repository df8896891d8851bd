# What the toolchains for DOS, the browser and Windows share. Each sets PHOSPHOR_TARGET first.
include("${CMAKE_CURRENT_LIST_DIR}/../Flags.cmake")
phosphor_flags(phosphor_triple ${PHOSPHOR_TARGET})
string(REPLACE "--target=" "" CMAKE_C_COMPILER_TARGET "${phosphor_triple}")
find_program(CMAKE_C_COMPILER clang REQUIRED)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
