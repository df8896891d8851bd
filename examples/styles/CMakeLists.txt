phosphor_add_game(styles)
