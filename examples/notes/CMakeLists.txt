phosphor_add_game(notes)
