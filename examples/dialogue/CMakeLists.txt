phosphor_add_game(dialogue)
