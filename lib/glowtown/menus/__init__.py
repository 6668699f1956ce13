"""The way into a game: its menu, its packs, the seats at its table, and opening what is chosen."""
