"""The look on an 8x8 grid. It is loaded only if it is used."""

from __future__ import annotations

from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES, SMALL_FACES, TOKEN_HUES, picture_at
from glowtown.belts.travel import GOAL, exits
from glowtown.compass import SIDE
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, MID, OFF, ORANGE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.frame import Frame

# A square's belts, from 1 to 15: that adds 1 for up, 2 for right, 4 for down and 8 for left.
_ARROWS = b"""
..... .#... ..#.. ..... ..#.. ..... ..#.. ...#. ..#.. ..... ..#.. ..... ..#.. ..... ..#..
..#.. .##.. ..#.. ##### .###. ..... ..#.. ..##. ..#.. .#.#. ..#.. ..... ..#.. ..... ..#..
.###. .###. ..### .###. ..#.. ..### ..### .###. ###.. ##### ##### ###.. ###.. ##### #####
##### .##.. ..... ..#.. .###. ..#.. ..#.. ..##. ..... .#.#. ..... ..#.. ..#.. ..#.. ..#..
..... .#... ..... ..... ..#.. ..#.. ..#.. ...#. ..... ..... ..... ..#.. ..#.. ..#.. ..#.."""


def draw_close_up(frame: Frame, view: RideView, square: int) -> None:
    """One square. Marks on two walls say which."""
    frame.fill(0, 0, 8, 8, BLUE | DIM)
    frame.fill(1, 1, 7, 7, OFF)
    frame.dot(1 + square % SIDE, 0, WHITE | MID)
    frame.dot(0, 1 + square // SIDE, WHITE | MID)
    hue = GREEN if square == GOAL else ORANGE
    if square in view.places:
        hue = PAWN_HUES[view.places.index(square)]
    frame.fill(2, 2, 5, 5, (BLUE if hue == ORANGE else hue) | DIM)
    if kind := view.tokens[square] >> KIND_SHIFT:
        frame.stamp(picture_at(SMALL_FACES, kind), 3, 3, 1, TOKEN_HUES[kind] | BRIGHT)
    else:
        frame.stamp(picture_at(_ARROWS, exits(view.floor, square) - 1), 2, 2, 1, hue | BRIGHT)
