target_sources(phosphor_bench PRIVATE level.c)
target_link_libraries(phosphor_bench PRIVATE tool_packer)
target_compile_definitions(phosphor_bench PRIVATE
                           LEVEL_BENCH_MAP="${PHOSPHOR_ROOT}/examples/parallax/assets/valley.tmx")
