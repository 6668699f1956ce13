"""Plaza on paper. Each colour has a sign of its own."""

from glowtown.plaza import puzzle
from glowtown.plaza.pavement import LETTERS
from glowtown_tools.booklet import lettering
from glowtown_tools.booklet.pen import CENTRE, INK, PAPER, SOFT, Pen, Point
from glowtown_tools.puzzle_files.solving import Solution

TITLE = "Plaza"
RULES = (
    "Place all the figures shown beside the pavement. The number on a figure is its length.",
    "A figure lies along a row or a column, with both its ends on squares of its own sign: "
    "green trees, yellow cars, blue residents or orange houses. Any sign may lie between.",
    "A figure never covers a cross, a gap in the pavement or another figure.",
)
EXAMPLE = puzzle.encode(
    ["GYBOXG", "OXGYBO", "BYOGYB", "YGBXOG", "OBYGBY", "XGOBYO"], [(0, 3), (2, 6)]
)

_TINTS = ("#cdebc5", "#fff3b0", "#cfe5ff", "#ffd9b8")
_SIGNS = ("#1d6b2a", "#8a6d00", "#14589e", "#b8480a")
_OUTLINES: dict[int, list[Point]] = {
    0: [(0, -3), (2.3, 1.5), (0.5, 1.5), (0.5, 2.8), (-0.5, 2.8), (-0.5, 1.5), (-2.3, 1.5)],
    1: [(-3, 1), (-3, -0.2), (-1.8, -0.4), (-1, -1.6), (1, -1.6), (1.8, -0.4), (3, -0.2), (3, 1)],
    3: [(0, -2.7), (2.3, -0.4), (2.3, 2.4), (-2.3, 2.4), (-2.3, -0.4)],
}
_CAR, _RESIDENT, _HOUSE = 1, 2, 3


def size(setup: bytes) -> tuple[int, int]:
    rows = puzzle.decode(setup)[0]
    return len(rows[0]), len(rows)


def board(pen: Pen, setup: bytes, solution: Solution | None) -> None:
    rows = puzzle.decode(setup)[0]
    squares = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c != "."}
    for (x, y), letter in squares.items():
        _square(pen.within((x + 0.5, y + 0.5)), letter)
    for x, y in squares:
        for dx, dy in ((0, -1), (-1, 0), (0, 1), (1, 0)):
            if (x + dx, y + dy) not in squares:
                start = (x + (dx > 0), y + (dy > 0))
                pen.line([start, (start[0] + abs(dy), start[1] + abs(dx))], INK, 0.05)
    for colour, length, x, y, upright in map(puzzle.Puzzle(setup).locate, solution or ()):
        across, down = (0, length - 1) if upright else (length - 1, 0)
        _figure(pen, (x + 0.5, y + 0.5), (x + across + 0.5, y + down + 0.5), colour, length)


def pieces(pen: Pen, setup: bytes) -> None:
    figures = puzzle.decode(setup)[1]
    down, scale = (8, 0.6) if len(figures) <= 8 else (12, 0.35)
    pen = pen.within((0, 0), scale)
    for place, (colour, length) in enumerate(figures):
        x, y = place // down * 2.2 + 0.5, place % down * 1.25 + 0.5
        pen.line([(x, y), (x + 0.9, y)], INK, 1.05)
        pen.line([(x, y), (x + 0.9, y)], _TINTS[colour], 0.93)
        _sign(pen.within((x + 0.05, y)), colour, _SIGNS[colour], _TINTS[colour])
        pen.text((x + 0.85, y), str(length), 0.8, INK, lettering.BOLD, CENTRE)


def answer(setup: bytes, solution: Solution) -> str:
    return ""


def _square(pen: Pen, letter: str) -> None:
    if letter == "X":
        for slope in (-0.28, 0.28):
            pen.line([(-0.28, slope), (0.28, -slope)], SOFT, 0.08)
    else:
        colour = LETTERS.index(letter)
        pen.box((-0.5, -0.5), (1, 1), _TINTS[colour], PAPER, 0.04)
        _sign(pen, colour, _SIGNS[colour], _TINTS[colour])


def _figure(pen: Pen, first: Point, last: Point, colour: int, length: int) -> None:
    pen.line([first, last], INK, 0.86)
    for end in (first, last):
        _sign(pen.within(end, 0.9), colour, _TINTS[colour], INK)
    middle = ((first[0] + last[0]) / 2, (first[1] + last[1]) / 2)
    pen.text(middle, str(length), 0.7 if length > 2 else 0.55, PAPER, lettering.BOLD, CENTRE)


def _sign(pen: Pen, colour: int, ink: str, ground: str) -> None:
    pen = pen.within((0, 0), 0.105)
    if colour == _RESIDENT:
        pen.disc((0, -1.9), 1, ink)
        pen.line([(-1.8, -0.1), (1.8, -0.1)], ink, 0.7)
        pen.line([(-1.2, 2.7), (0, 0.7), (0, -0.5), (0, 0.7), (1.2, 2.7)], ink, 0.9)
    elif colour == _HOUSE:
        pen.shape(_OUTLINES[colour], ground, ink, 0.55)
        pen.box((-0.6, 0.5), (1.2, 1.9), ink)
    else:
        pen.shape(_OUTLINES[colour], ink)
    if colour == _CAR:
        for wheel in (-1.6, 1.6):
            pen.disc((wheel, 1.2), 0.85, ink, ground, 0.25)
