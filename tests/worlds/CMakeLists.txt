add_library(worlds_ground OBJECT ground.c)
target_link_libraries(worlds_ground PUBLIC test_sandbox tool_packer)
phosphor_add_tests(worlds_ground)
