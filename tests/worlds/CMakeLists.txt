add_library(worlds_ground OBJECT ground.c)
target_link_libraries(worlds_ground PUBLIC test_sandbox tool_packer)
phosphor_add_tests(worlds_ground)

# Run by .ci/steps/40-corpus.
add_executable(worlds_corpus EXCLUDE_FROM_ALL corpus.c moving_ai.c)
target_link_libraries(worlds_corpus PRIVATE worlds_ground test_support phosphor_headless)
