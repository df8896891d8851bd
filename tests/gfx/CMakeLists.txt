add_library(gfx_stage STATIC stage.c)
target_link_libraries(gfx_stage PUBLIC tool_encode tool_writer test_support)
phosphor_add_tests(gfx_stage)
