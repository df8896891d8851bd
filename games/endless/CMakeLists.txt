phosphor_add_game(endless)
