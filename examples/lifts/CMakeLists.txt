phosphor_add_game(lifts)
