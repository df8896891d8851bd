add_library(test_sandbox STATIC sandbox.c)
target_link_libraries(test_sandbox PUBLIC tool_level test_support)
phosphor_add_tests(test_sandbox)
