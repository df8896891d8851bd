target_sources(phosphor_bench PRIVATE world.c)
target_link_libraries(phosphor_bench PRIVATE tool_encode tool_writer)
