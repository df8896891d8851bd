phosphor_add_game(steer)
