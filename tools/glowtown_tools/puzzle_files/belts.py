"""A Belts puzzle in a puzzle file."""

from glowtown.belts import puzzle
from glowtown.compass import SIDE, SQUARES, square_name
from glowtown_tools.errors import quoted
from glowtown_tools.puzzle_files import fields
from glowtown_tools.puzzle_files.fields import FieldError, Table

KEYS = ("rolls", "belts")
_LETTERS = "URDL"  # by heading


def read(table: Table) -> bytes:
    typed_rolls = fields.items(fields.required(table, "rolls", "[2, 3, 5]"))
    rolls = [fields.number(roll, "a roll", 1, puzzle.HIGHEST_ROLL) for roll in typed_rolls]
    if not 1 <= len(rolls) <= puzzle.MOST_ROLLS:
        raise FieldError(f"there are {len(rolls)} rolls; give 1 to {puzzle.MOST_ROLLS}")
    grid = fields.required(table, "belts", "''' and then six rows such as RD R D L R U")
    rows = [line.split() for line in fields.grid_lines(grid, "belts")]
    fields.check_shape(rows, "belts", SIDE, SIDE)
    cells = [cell for row in rows for cell in row]
    return puzzle.encode([_arrows(cell, square) for square, cell in enumerate(cells)], rolls)


def write(setup: bytes) -> list[str]:
    floor, rolls = puzzle.decode(setup)
    cells = [
        "".join(letter for heading, letter in enumerate(_LETTERS) if arrows >> heading & 1)
        for arrows in floor
    ]
    width = max(map(len, cells))
    rows = [
        " ".join(cell.ljust(width) for cell in cells[start : start + SIDE]).rstrip()
        for start in range(0, SQUARES, SIDE)
    ]
    return [f"rolls = {rolls}", *fields.grid_text("belts", rows)]


def _arrows(cell: str, square: int) -> int:
    letters = set(cell.upper())
    if len(letters) != len(cell) or not letters <= set(_LETTERS):
        raise FieldError(
            f"belts has {quoted(cell)} at {square_name(square)}; "
            "use the letters U, R, D and L, each once at most"
        )
    return sum(1 << _LETTERS.index(letter) for letter in letters)
