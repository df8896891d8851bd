phosphor_add_game(orrery)
