phosphor_add_game(rooms)
