"""What survives power-off: games in progress, solves and settings."""
