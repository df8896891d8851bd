phosphor_add_game(swarm)
