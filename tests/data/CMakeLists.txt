phosphor_add_tests(import_language)

phosphor_add_game(notebook FOLDER notebook)
phosphor_test_game(data_game_test notebook)
