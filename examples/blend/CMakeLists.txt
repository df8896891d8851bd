phosphor_add_game(blend)
