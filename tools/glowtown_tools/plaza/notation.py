"""A Plaza puzzle in a puzzle file."""

from collections import Counter

from glowtown.plaza import puzzle
from glowtown.plaza.pavement import LETTERS
from glowtown_tools.plaza import spacing
from glowtown_tools.puzzle_files import fields
from glowtown_tools.puzzle_files.fields import FieldError, Table

KEYS = ("figures", "pavement")
TIPS = 6
COLOUR_NAMES = ("green", "yellow", "blue", "orange")
_SHORTEST, _LONGEST = 2, 7
_FIGURES = "{ green = [5], blue = [3, 4] }"


def read(table: Table) -> bytes:
    with fields.under("figures"):
        figures = _figures(fields.required(table, "figures", _FIGURES))
    with fields.under("pavement"):
        rows = _pavement(fields.required(table, "pavement", "''' and then rows such as GGYBOX"))
    return puzzle.encode(rows, figures)


def write(setup: bytes) -> list[str]:
    rows, figures = puzzle.decode(setup)
    hands: dict[str, list[int]] = {}
    for colour, length in figures:
        hands.setdefault(COLOUR_NAMES[colour], []).append(length)
    listed = ", ".join(f"{colour} = {lengths}" for colour, lengths in hands.items())
    return [f"figures = {{ {listed} }}", *fields.grid_text("pavement", rows)]


def _figures(value: object) -> list[tuple[int, int]]:
    figures = []
    for colour, hand in fields.table(value, "figures", COLOUR_NAMES, _FIGURES).items():
        for typed in fields.listed(hand, colour):
            length = fields.number(typed, f"a length of {colour}", _SHORTEST, _LONGEST)
            figure = (COLOUR_NAMES.index(colour), length)
            if figure in figures:
                raise FieldError(f"{colour} has two figures of length {length}; remove one")
            figures.append(figure)
    if not figures:
        raise FieldError(f"there are no figures; write them like {_FIGURES}")
    return figures


def _pavement(value: object) -> list[str]:
    lines = fields.grid_lines(value, "pavement")
    rows = fields.letter_rows(lines, "pavement", LETTERS)
    if not "".join(rows).strip("."):
        raise FieldError("pavement has no tile; type rows such as GGYBOX")
    if len(rows) <= puzzle.MAX_SIDE and max(map(len, rows)) <= puzzle.MAX_SIDE:
        # Before the shape: a gap typed as spaces often leaves the rows ragged too.
        spacing.refuse_gaps(fields.typed_lines(value, "pavement"))
    width = Counter(map(len, rows)).most_common(1)[0][0]
    fields.check_shape(rows, "pavement", width, len(rows))
    if max(width, len(rows)) > puzzle.MAX_SIDE:
        raise FieldError(
            f"pavement is {width} by {len(rows)} squares; keep each side to {puzzle.MAX_SIDE}"
        )
    return rows
