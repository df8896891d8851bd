phosphor_add_game(patience FOLDER "${PROJECT_SOURCE_DIR}/templates/cards")
phosphor_add_tests()
phosphor_test_game(cards_template_play_test patience)
