phosphor_add_game(widgets)
