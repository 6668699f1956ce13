"""A Lights Out solution for a terminal."""

from glowtown.lights.rules import SIDE
from glowtown_tools.lights.notation import rows_of

from glowtown_tools.puzzle_files.solution_text import COLUMN_LETTERS, Shown
from glowtown_tools.puzzle_files.solving import Solution


def show(setup: bytes, solution: Solution) -> Shown:
    """The mark of each square, row by row, and the steps to print beside them."""
    steps = [f"press {COLUMN_LETTERS[lamp % SIDE]}{lamp // SIDE + 1}" for lamp in solution]
    return [list(row) for row in rows_of(setup)], steps
