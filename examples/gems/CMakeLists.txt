phosphor_add_game(gems)
