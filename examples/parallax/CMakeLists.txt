phosphor_add_game(parallax)
