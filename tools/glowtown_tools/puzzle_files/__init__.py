"""Puzzle files: TOML as people type it, to and from each game's set-up bytes."""

from glowtown_tools.puzzle_files.model import GAMES, LEVELS, MODES, NO_LEVEL, Entry, PuzzleFile
from glowtown_tools.puzzle_files.reader import read
from glowtown_tools.puzzle_files.writer import dumps

__all__ = ["GAMES", "LEVELS", "MODES", "NO_LEVEL", "Entry", "PuzzleFile", "dumps", "read"]
