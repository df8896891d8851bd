phosphor_add_tests(test_fixture)
target_sources(base_memory_test PRIVATE "${PHOSPHOR_ROOT}/src/platform/bare/heap.c")
