"""The commands for someone who writes puzzles."""
