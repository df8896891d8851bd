phosphor_add_game(patrol)
