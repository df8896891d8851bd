phosphor_add_game(tanks)
