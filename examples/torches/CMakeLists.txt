phosphor_add_game(torches)
