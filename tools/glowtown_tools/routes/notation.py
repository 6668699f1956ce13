"""A Routes puzzle in a puzzle file."""

import re
from pathlib import Path

from glowtown.compass import HEADING_NAMES, OUTSIDE, SIDE, SQUARES, STEP, square_name
from glowtown.routes import puzzle
from glowtown.routes.arrows import COLOUR_NAMES, SHAPE_NAMES
from glowtown_tools import typed_toml
from glowtown_tools.errors import UserError
from glowtown_tools.puzzle_files import fields
from glowtown_tools.puzzle_files.fields import FieldError, Table, shown

KEYS = (*COLOUR_NAMES, "arrows", "streets")
TIPS = 15
STREET_SIGNS = {puzzle.CROSSROADS: ".", puzzle.SLASH: "/", puzzle.BACKSLASH: "\\"}
_SQUARES = {square_name(square): square for square in range(SQUARES)}
_ROUTE = '{ start = "d6 right", goals = ["b1"] }'
_ESCAPED_STREETS = re.compile(r'(?i)\bstreets[ \t]*+=[ \t]*+"""(?:\\\n)?([^"]*+)')


def read(table: Table) -> bytes:
    if not table.keys() & COLOUR_NAMES:
        raise FieldError(f"there is no route; add a line like red = {_ROUTE}")
    routes = []
    for colour in COLOUR_NAMES:
        with fields.under(colour):
            routes.append(
                _route(table[colour], colour) if colour in table else (puzzle.NO_START, ())
            )
    with fields.under("streets"):
        streets = _streets(table["streets"]) if "streets" in table else puzzle.STANDARD_STREETS
    with fields.under("arrows"):
        box = _box(table["arrows"]) if "arrows" in table else puzzle.STANDARD_BOX
    fixed = puzzle.Puzzle(
        tuple(start for start, _ in routes), tuple(goals for _, goals in routes), streets, box
    )
    _check_overlaps(fixed, "a bend" if "streets" in table else "the standard streets' bend")
    return fixed.encode()


def write(setup: bytes) -> list[str]:
    fixed = puzzle.decode(setup)
    lines = []
    for colour in fixed.colours:
        square, heading = divmod(fixed.starts[colour], 4)
        start = f"{square_name(square)} {HEADING_NAMES[heading]}"
        goals = ", ".join(f'"{square_name(goal)}"' for goal in fixed.goals[colour])
        lines.append(f'{COLOUR_NAMES[colour]} = {{ start = "{start}", goals = [{goals}] }}')
    if fixed.box != puzzle.STANDARD_BOX:
        box = ", ".join(
            f"{name} = {n}" for name, n in zip(SHAPE_NAMES, fixed.box, strict=True) if n
        )
        lines.append(f"arrows = {{ {box} }}" if box else "arrows = {}")
    if fixed.streets != puzzle.STANDARD_STREETS:
        signs = "".join(STREET_SIGNS[street] for street in fixed.streets)
        rows = [signs[start : start + SIDE] for start in range(0, SQUARES, SIDE)]
        lines += fields.grid_text("streets", rows)
    return lines


def check_text(text: str, bare: str, path: Path) -> None:
    """Between double quotes TOML takes a backslash for an escape, unless it is doubled."""
    for grid in _ESCAPED_STREETS.finditer(text):
        if "\\" not in grid[1] or bare[grid.start()] != text[grid.start()]:
            continue
        has_lone_backslash = "\\" in re.sub(r"\\[\\nrt]", "", grid[1])
        if has_lone_backslash or len("".join(grid[1].split())) == SIDE * SIDE:
            line = typed_toml.line_at(text, grid.start(1) + grid[1].index("\\"))
            raise UserError(
                f'{path}, line {line}: a \\ bend (backslash) is lost inside """; '
                "put the streets between ''' instead"
            )


def _route(value: object, colour: str) -> tuple[int, tuple[int, ...]]:
    route = fields.table(value, colour, ("start", "goals"), _ROUTE)
    for key in ("start", "goals"):
        if key not in route:
            raise FieldError(f"{colour} has no {key}; write it like {_ROUTE}")
    typed = fields.listed(route["goals"], colour)
    goals = tuple(_square(goal, f"a goal of {colour}") for goal in typed)
    if not 1 <= len(goals) <= puzzle.MOST_GOALS:
        raise FieldError(f"{colour} has {len(goals)} goals; give it 1 to {puzzle.MOST_GOALS}")
    return _start(route["start"], f"{colour}'s start"), goals


def _start(value: object, what: str) -> int:
    words = isinstance(value, str) and re.fullmatch(r"(. ?\d++)[ ,]*+(\D+)", fields.folded(value))
    if not words:
        raise FieldError(
            f'{what} is {shown(value)}; give a square and a direction, like "d6 right"'
        )
    square = _square(words[1], what)
    heading = fields.choice(words[2], f"the direction of {what}", HEADING_NAMES)
    if STEP[square * 4 + heading] == OUTSIDE:
        raise FieldError(f"{what}, {shown(value)}, points off the board; turn it or move it in")
    return square * 4 + heading


def _square(value: object, what: str) -> int:
    name = fields.folded(value).replace(" ", "") if isinstance(value, str) else ""
    if name not in _SQUARES:
        raise FieldError(f'{what} is {shown(value)}; give one square from "a1" to "f6"')
    return _SQUARES[name]


def _streets(value: object) -> bytes:
    by_sign = {sign: street for street, sign in STREET_SIGNS.items()}
    rows = fields.letter_rows(fields.grid_lines(value, "streets"), "streets", "".join(by_sign))
    fields.check_shape(rows, "streets", SIDE, SIDE)
    return bytes(by_sign[sign] for sign in "".join(rows))


def _box(value: object) -> tuple[int, ...]:
    counts = fields.table(value, "arrows", SHAPE_NAMES, "{ turn = 2, jog = 1 }")
    box = tuple(
        fields.number(counts.get(shape, 0), f"arrows.{shape}", 0, puzzle.MOST_ARROWS)
        for shape in SHAPE_NAMES
    )
    if sum(box) > puzzle.MOST_ARROWS:
        raise FieldError(f"there are {sum(box)} arrows; use {puzzle.MOST_ARROWS} at most")
    return box


def _check_overlaps(fixed: puzzle.Puzzle, bend: str) -> None:
    taken = {square: bend for square, street in enumerate(fixed.streets) if street}
    for colour in fixed.colours:
        name, start = COLOUR_NAMES[colour], fixed.starts[colour]
        pieces = [(start >> 2, f"{name}'s start"), (STEP[start], f"the tip of {name}'s start")]
        for square, piece in pieces + [(goal, f"a {name} goal") for goal in fixed.goals[colour]]:
            if square in taken:
                raise FieldError(
                    f"{piece} overlaps {taken[square]} at {square_name(square)}; move one of them",
                    name,
                )
            taken[square] = piece
