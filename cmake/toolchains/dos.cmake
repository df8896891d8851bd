# MS-DOS, with any gcc that makes x86 ELF objects. The flags are in targets/dos.cmake.
set(PHOSPHOR_TARGET dos CACHE STRING "")
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR i486)
find_program(CMAKE_C_COMPILER NAMES i686-linux-gnu-gcc x86_64-linux-gnu-gcc gcc REQUIRED)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
