# WebAssembly with no C library. Every browser that has SIMD has the other three features too.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(PHOSPHOR_TARGET web CACHE STRING "The platform to build for")
set(PHOSPHOR_WEB_FLAGS -nostdlibinc -msimd128 -mbulk-memory -msign-ext -mnontrapping-fptoint)
