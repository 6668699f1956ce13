"""What teaches a player: the lessons, and the search behind a puzzle's hints."""
