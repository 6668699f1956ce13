"""Playing any game: its history, the pause menu, the seats and the puzzle packs."""
