"""The Routes generator, and the model of a player by which it grades."""
