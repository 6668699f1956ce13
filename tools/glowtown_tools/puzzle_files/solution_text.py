"""A solution in words and as a small picture, for a terminal."""

from glowtown_tools import games
from glowtown_tools.puzzle_files.solving import Solution

COLUMN_LETTERS = "abcdefghijklmnopqr"

Shown = tuple[list[list[str]], list[str]]  # each square's mark, row by row, and the steps


def describe(game: str, setup: bytes, solution: Solution) -> list[str]:
    """The board on the left, and the moves beside it."""
    marks, steps = games.need(game, games.SOLUTION_TEXT).show(setup, solution)
    width = max(len(mark) for row in marks for mark in row) + 1
    rows = [("", list(COLUMN_LETTERS[: len(marks[0])])), *enumerate(marks, 1)]
    board = [f"{n:>2} " + "".join(mark.ljust(width) for mark in row) for n, row in rows]
    steps = ["", *steps]
    board += [" " * len(board[0])] * (len(steps) - len(board))
    steps += [""] * (len(board) - len(steps))
    return [f"{left}  {right}".rstrip() for left, right in zip(board, steps, strict=True)]


def in_rows(marks: list[str], width: int) -> list[list[str]]:
    return [marks[start : start + width] for start in range(0, len(marks), width)]


def __getattr__(name: str) -> object:
    """What was once here, such as `arrow_in_words`, is now with its game."""
    for module in games.having(games.SOLUTION_TEXT).values() if name[0] != "_" else ():
        if name in vars(module):
            return vars(module)[name]
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
