phosphor_add_game(ladders)
