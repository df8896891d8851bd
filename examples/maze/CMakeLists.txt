phosphor_add_game(maze)
