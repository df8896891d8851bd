add_library(test_playing STATIC playing.c)
target_link_libraries(test_playing PUBLIC test_sandbox tool_packer)
phosphor_add_tests(test_playing)
