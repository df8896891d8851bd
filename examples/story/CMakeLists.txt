phosphor_add_game(story)
