"""The town as the player sees and handles it, for puzzles and for the table alike."""
