# Never built: they give clang-tidy the flags for the programs that wine.sh builds.
add_library(lint_hold OBJECT EXCLUDE_FROM_ALL hold.c)
target_compile_options(lint_hold PRIVATE --target=x86_64-w64-mingw32
                       --sysroot=/usr/x86_64-w64-mingw32)

add_library(lint_stand_ins OBJECT EXCLUDE_FROM_ALL llvm/libclang.c llvm/program.c)
target_link_libraries(lint_stand_ins PRIVATE PkgConfig::GLIB)
target_include_directories(lint_stand_ins PRIVATE "${PHOSPHOR_ROOT}/tools")
target_include_directories(lint_stand_ins SYSTEM PRIVATE "${LIBCLANG_INCLUDE}"
                           /usr/include/wine/wine/windows)
