phosphor_add_game(snake)
