phosphor_add_game(island)
