phosphor_add_tests(import_data)

phosphor_add_game(inn FOLDER inn)
phosphor_test_game(dialogue_box_test inn)
