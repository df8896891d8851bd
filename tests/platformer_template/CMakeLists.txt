phosphor_add_game(garden FOLDER "${PROJECT_SOURCE_DIR}/templates/platformer")
phosphor_add_tests()
phosphor_test_game(platformer_template_play_test garden)
