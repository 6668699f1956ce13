"""Lights Out on paper. The pen's unit is one square."""

from glowtown.lights.rules import LAMPS, SIDE, Lights, setup_of

from glowtown_tools.booklet.pen import INK, PAPER, RULE, Pen
from glowtown_tools.puzzle_files.solving import Solution

TITLE = "Lights Out"
RULES = (
    "Pressing a lamp flips it, and the lamps above, below, left and right of it.",
    "Put out every lamp in as few presses as you can. Their order does not matter.",
)
EXAMPLE = setup_of([6, 18])

_LIT = "#ffd24a"


def size(setup: bytes) -> tuple[int, int]:
    return SIDE, SIDE


def board(pen: Pen, setup: bytes, solution: Solution | None) -> None:
    lit = Lights(setup).lit
    for lamp in range(LAMPS):
        centre = (lamp % SIDE + 0.5, lamp // SIDE + 0.5)
        fill, edge = (_LIT, INK) if lit >> lamp & 1 else (PAPER, RULE)
        pen.disc(centre, 0.4, fill, edge, 0.05)
        if lamp in (solution or ()):
            pen.disc(centre, 0.15, INK)


def pieces(pen: Pen, setup: bytes) -> None:
    """There are none to place."""


def answer(setup: bytes, solution: Solution) -> str:
    return "Press the dotted lamps"
