set(PHOSPHOR_TARGET windows CACHE STRING "")
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
include("${CMAKE_CURRENT_LIST_DIR}/clang.cmake")
# CMake asks for a resource compiler, but the tool writes a game's resources itself.
set(CMAKE_RC_COMPILER "${CMAKE_C_COMPILER}")
