phosphor_add_game(easing)
