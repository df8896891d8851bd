phosphor_add_game(menu)
