"""How Belts looks: the parts that its puzzles and its races share, and their art."""
