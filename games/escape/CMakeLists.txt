phosphor_add_game(escape)
