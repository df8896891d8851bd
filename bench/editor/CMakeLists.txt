target_sources(phosphor_bench PRIVATE editor.c)
target_link_libraries(phosphor_bench PRIVATE tool_editor)
