"""A Belts puzzle in a puzzle file."""

from glowtown.belts import puzzle
from glowtown.compass import SIDE, SQUARES, square_name
from glowtown_tools.errors import quoted
from glowtown_tools.puzzle_files import fields
from glowtown_tools.puzzle_files.fields import FieldError, Table

KEYS = ("rolls", "belts")
TIPS = 7
_LETTERS = "URDL"  # by heading


def read(table: Table) -> bytes:
    with fields.under("rolls"):
        rolls = _rolls(fields.required(table, "rolls", "[2, 3, 5]"))
    with fields.under("belts"):
        floor = _floor(
            fields.required(table, "belts", "''' and then six rows such as RD R D L R U")
        )
    return puzzle.encode(floor, rolls)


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


def _rolls(value: object) -> list[int]:
    typed = fields.listed(value, "rolls")
    rolls = [fields.number(roll, "a roll", 1, puzzle.HIGHEST_ROLL) for roll in typed]
    if not 1 <= len(rolls) <= puzzle.MOST_ROLLS:
        raise FieldError(f"there are {len(rolls)} rolls; give 1 to {puzzle.MOST_ROLLS}")
    return rolls


def _floor(value: object) -> list[int]:
    rows = [line.split() for line in fields.grid_lines(value, "belts")]
    for number, row in enumerate(rows, 1):
        if len(row) == 1 and len(row[0]) >= SIDE:
            raise FieldError(
                f"belts has {quoted(row[0])} in row {number}; put spaces between its squares",
                row=number,
            )
    fields.check_shape(rows, "belts", SIDE, SIDE)
    cells = [cell for row in rows for cell in row]
    return [_arrows(cell, square) for square, cell in enumerate(cells)]


def _arrows(cell: str, square: int) -> int:
    letters = set(cell.upper())
    if len(letters) != len(cell) or not letters <= set(_LETTERS):
        raise FieldError(
            f"belts has {quoted(cell)} at {square_name(square)}; "
            "use the letters U, R, D and L, each once at most",
            row=square // SIDE + 1,
        )
    return sum(1 << _LETTERS.index(letter) for letter in letters)
