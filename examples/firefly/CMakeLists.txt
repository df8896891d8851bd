phosphor_add_game(firefly)
