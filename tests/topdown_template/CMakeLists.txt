phosphor_add_game(dungeon FOLDER "${PROJECT_SOURCE_DIR}/templates/topdown")
phosphor_add_tests()
phosphor_test_game(topdown_template_play_test dungeon)
