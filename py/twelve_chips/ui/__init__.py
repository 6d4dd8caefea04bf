"""What screens are drawn from: nodes, actions, shared parts and the board."""
