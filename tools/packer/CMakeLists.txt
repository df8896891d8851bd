pkg_check_modules(IMAGEQUANT REQUIRED IMPORTED_TARGET GLOBAL imagequant)
phosphor_add_tool_library(tool_packer tool_writer tool_encode tool_level import_sprite import_font
                          import_picture import_sound import_midi import_bank import_language
                          tool_common
                          PkgConfig::IMAGEQUANT)

# libclang has no pkg-config file, and some systems keep it in a folder for each version.
file(GLOB llvm_folders /usr/lib/llvm-* /usr/lib/llvm/* /usr/lib64/llvm*)
list(SORT llvm_folders COMPARE NATURAL ORDER DESCENDING)
find_path(LIBCLANG_INCLUDE clang-c/Index.h PATHS ${llvm_folders} PATH_SUFFIXES include
          NO_CMAKE_FIND_ROOT_PATH REQUIRED)
if(NOT WIN32) # where it is loaded from LLVM's folder when it is needed
  find_library(LIBCLANG_LIBRARY clang HINTS "${LIBCLANG_INCLUDE}/../lib" REQUIRED)
endif()

file(GLOB code CONFIGURE_DEPENDS code/*.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PHOSPHOR_ROOT}/include/*.h" code/include/*.h
     "${PHOSPHOR_ROOT}/cmake/refusals/string.h")
add_custom_command(OUTPUT engine_headers.c
  COMMAND "${CMAKE_COMMAND}" "-DINCLUDE=${PHOSPHOR_ROOT}/include" -DOUTPUT=engine_headers.c
          -P "${CMAKE_CURRENT_SOURCE_DIR}/code/headers.cmake"
  DEPENDS ${headers} code/headers.cmake VERBATIM)
file(GLOB stock_menus CONFIGURE_DEPENDS "${PHOSPHOR_ROOT}/src/ui/*.c"
     "${PHOSPHOR_ROOT}/src/runtime/online_*.c" "${PHOSPHOR_ROOT}/src/net/relay_link.c"
     "${PHOSPHOR_ROOT}/src/input/names.c" "${PHOSPHOR_ROOT}/src/input/bindings.c")
add_custom_command(OUTPUT stock_texts.c
  COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${stock_menus}" -DOUTPUT=stock_texts.c
          -P "${CMAKE_CURRENT_SOURCE_DIR}/stock_texts.cmake"
  DEPENDS ${stock_menus} stock_texts.cmake VERBATIM)
target_sources(tool_packer PRIVATE ${code} engine_headers.c stock_texts.c)
target_include_directories(tool_packer SYSTEM PRIVATE "${LIBCLANG_INCLUDE}")
target_link_libraries(tool_packer PRIVATE ${LIBCLANG_LIBRARY})
