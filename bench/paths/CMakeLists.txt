target_sources(phosphor_bench PRIVATE a_star.c maps.c paths.c "${PHOSPHOR_ROOT}/tests/worlds/moving_ai.c")
target_include_directories(phosphor_bench PRIVATE "${PHOSPHOR_ROOT}/tests")
target_link_libraries(phosphor_bench PRIVATE tool_packer)
target_compile_definitions(phosphor_bench PRIVATE PATHS_BENCH_GAME="${PHOSPHOR_ROOT}/examples/maze")
