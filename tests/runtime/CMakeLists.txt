phosphor_add_tests(test_fixture)
target_compile_definitions(runtime_replay_test PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")

phosphor_add_game(sampler FOLDER sampler)
phosphor_test_game(runtime_state_test sampler)
target_compile_definitions(runtime_state_test PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
