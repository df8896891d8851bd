phosphor_add_game(spiral)
