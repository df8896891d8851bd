phosphor_add_game(sight)
