phosphor_add_game(turret)
