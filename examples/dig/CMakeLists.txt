phosphor_add_game(dig)
