phosphor_add_game(split)
