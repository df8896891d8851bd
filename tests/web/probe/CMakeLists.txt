phosphor_add_game(probe)
