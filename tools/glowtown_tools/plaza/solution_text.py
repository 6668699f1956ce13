"""A Plaza solution for a terminal."""

from glowtown.plaza import puzzle
from glowtown_tools.plaza.notation import COLOUR_NAMES
from glowtown_tools.puzzle_files.solution_text import COLUMN_LETTERS, Shown
from glowtown_tools.puzzle_files.solving import Solution


def show(setup: bytes, solution: Solution) -> Shown:
    """The pavement fades to small letters, and each figure's squares show its length."""
    marks = [list(row.lower().replace(".", " ")) for row in puzzle.decode(setup)[0]]
    steps = []
    for colour, length, column, row, upright in sorted(map(puzzle.Puzzle(setup).locate, solution)):
        squares = [(column, row + n) if upright else (column + n, row) for n in range(length)]
        for x, y in squares:
            marks[y][x] = str(length)
        first, last = (f"{COLUMN_LETTERS[x]}{y + 1}" for x, y in (squares[0], squares[-1]))
        steps.append(f"{COLOUR_NAMES[colour]} {length} from {first} to {last}")
    return marks, steps
