# One program. Each folder here adds its scenes, and its peers' libraries, to it.
pkg_check_modules(BENCH REQUIRED IMPORTED_TARGET jansson)
add_executable(phosphor_bench bench.c)
target_include_directories(phosphor_bench PRIVATE .)
target_link_libraries(phosphor_bench PRIVATE phosphor_headless phosphor_internals PkgConfig::BENCH m)

# The program, and all that it runs.
add_custom_target(phosphor_bench_all)
add_dependencies(phosphor_bench_all phosphor_bench)

phosphor_add_folders(*)
