phosphor_add_game(chimes)
