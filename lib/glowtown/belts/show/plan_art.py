"""The look on a 16x16 grid with no display: every belt, the pawns and the dice in one picture.

A square is one LED, with a spoke for each belt that leaves it. No belt leaves the floor, so six
squares span the grid exactly. The dice are pips in the gaps between the spokes.
"""

from __future__ import annotations

from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES, TOKEN_HUES
from glowtown.belts.travel import GOAL, HEADINGS, exits
from glowtown.compass import SIDE, SQUARES
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, MAGENTA, MID, PULSE, RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

_PITCH = 3
# By heading: a spoke's ink, and how many LEDs on from its square it lies.
_SPOKES = (RED | MID, GREEN | MID, BLUE | MID, YELLOW | MID)
_STEPS = (-16, 1, 16, -1)
_MARK = b"#.#\n.#.\n#.#"  # clear of the spokes
# Each die's first pip. Like the tray, they run along the foot and then turn up.
_DICE = ((1, 14), (4, 14), (7, 14), (10, 14), (13, 14), (13, 8), (10, 8), (7, 8))


def draw_spokes(frame: Frame, floor: Floor) -> None:
    cells = frame.cells
    for square in range(SQUARES):
        at = (square // SIDE * 16 + square % SIDE) * _PITCH
        cells[at] = WHITE | DIM
        for way in HEADINGS[exits(floor, square)]:
            cells[at + _STEPS[way]] = _SPOKES[way]
    _mark(frame, GOAL, GREEN | BRIGHT)


def draw_pieces(frame: Frame, view: RideView) -> None:
    for square, token in enumerate(view.tokens):
        if token:
            frame.dot(*_centre(square), TOKEN_HUES[token >> KIND_SHIFT] | PULSE)
    if view.rides:
        _mark(frame, view.rides[view.chosen][-1], WHITE | PULSE)
    for seat, square in enumerate(view.places):
        _mark(frame, square, PAWN_HUES[seat] | MID)
    _mark(frame, view.places[view.actor], PAWN_HUES[view.actor] | BRIGHT)
    hue = MAGENTA if len(view.places) == 1 else WHITE  # in a race, magenta is a rival's
    for index, roll in enumerate(view.tray()):
        x, y = _DICE[index]
        ink = hue | (BRIGHT if index == view.die else DIM)
        for pip in range(roll):  # the fifth and sixth go in the gap above
            frame.dot(x + pip % 2, y - pip // 2 - pip // 4, ink)


def _centre(square: int) -> tuple[int, int]:
    return square % SIDE * _PITCH, square // SIDE * _PITCH


def _mark(frame: Frame, square: int, ink: int) -> None:
    x, y = _centre(square)
    frame.stamp(_MARK, x - 1, y - 1, 1, ink)
