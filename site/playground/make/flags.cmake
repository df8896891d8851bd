# cmake -DCONDITIONS="A;B" -P flags.cmake
#
# Prints the flags of cmake/flags.txt for these conditions, one a line, with Phosphor's source at
# /phosphor and the engine at /engine.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/../../../cmake/Flags.cmake")
set(PHOSPHOR_ENGINE /engine)
phosphor_flags(flags ${CONDITIONS})
string(REPLACE "${PHOSPHOR_ROOT}/" /phosphor/ flags "${flags}")
list(JOIN flags "\n" flags)
execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${flags}")
