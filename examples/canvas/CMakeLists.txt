phosphor_add_game(canvas)
