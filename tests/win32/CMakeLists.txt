# Never built: it gives clang-tidy the flags for platforms that this build leaves out.
phosphor_sources(sources platform/win32)
add_library(lint_win32 OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(lint_win32 PRIVATE phosphor_internals)
target_compile_options(lint_win32 PRIVATE --target=x86_64-w64-mingw32)

phosphor_sources(sources platform/batch platform/pc)
add_library(lint_portable OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(lint_portable PRIVATE phosphor_internals)
