phosphor_add_game(pierce)
