phosphor_add_game(lantern)
