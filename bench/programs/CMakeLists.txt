target_sources(phosphor_bench PRIVATE building.c large_game.c programs.c reloading.c scratch.c)
target_compile_definitions(phosphor_bench PRIVATE PROGRAMS_ROOT="${PHOSPHOR_ROOT}"
                           PROGRAMS_FOLDER="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(phosphor_bench_all phosphor endless escape)
