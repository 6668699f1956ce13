"""A Lights Out puzzle in a puzzle file: five rows of five, with O for a lit lamp."""

from glowtown.lights.rules import LAMPS, SIDE, Lights, setup_of
from glowtown.lights.search import shortest_ways

from glowtown_tools.puzzle_files import fields
from glowtown_tools.puzzle_files.fields import FieldError, Table

KEYS = ("lamps",)
TIPS = 0
_SIGNS = ".O"


def read(table: Table) -> bytes:
    with fields.under("lamps"):
        typed = fields.required(table, "lamps", "''' and then rows such as .OOO.")
        rows = fields.letter_rows(fields.grid_lines(typed, "lamps"), "lamps", _SIGNS)
        fields.check_shape(rows, "lamps", SIDE, SIDE)
        lit = sum(_SIGNS.index(sign) << lamp for lamp, sign in enumerate("".join(rows)))
        for way in shortest_ways(lit):
            if way is not None:
                return setup_of(list(way))
        raise FieldError("no presses put all these lamps out; light or darken another")


def write(setup: bytes) -> list[str]:
    return fields.grid_text("lamps", rows_of(setup))


def rows_of(setup: bytes) -> list[str]:
    lit = Lights(setup).lit
    signs = "".join(_SIGNS[lit >> lamp & 1] for lamp in range(LAMPS))
    return [signs[start : start + SIDE] for start in range(0, LAMPS, SIDE)]
