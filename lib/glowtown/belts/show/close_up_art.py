"""The look at the floor: every belt of as many squares as fit, five LEDs to a square."""

from __future__ import annotations

from glowtown.belts.show.token_art import PAWN_HUES, draw_belts, draw_face
from glowtown.belts.travel import FOUR_WAY, GOAL, exits
from glowtown.compass import SIDE
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, MID, OFF, ORANGE, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

_PITCH = 5


def draw_close_up(frame: Frame, floor: Floor, tokens: Floor, places: list[int], at: int) -> None:
    """The part that holds the square `at`: all of it, a quarter and its walls, or that square."""
    span = frame.size // _PITCH
    column, row = at % SIDE // span * span, at // SIDE // span * span
    left, top = int(not column), int(not row)
    frame.fill(0, 0, frame.size, frame.size, BLUE | (MID if span > 1 else DIM))
    if span == 1:  # marks on two walls say which square it is
        left = top = 2
        frame.fill(1, 1, 7, 7, OFF)
        frame.dot(1 + column, 0, WHITE | MID)
        frame.dot(0, 1 + row, WHITE | MID)
    for place in range(span * span):
        down, across = divmod(place, span)
        square = (row + down) * SIDE + column + across
        x, y = left + across * _PITCH, top + down * _PITCH
        frame.fill(x, y, _PITCH, _PITCH, _ground(square, places))
        if tokens[square] > FOUR_WAY:
            draw_face(frame, x, y, tokens[square], 1, BRIGHT if square == at else MID)
        else:
            ink = YELLOW | BRIGHT if square == at else ORANGE | BRIGHT
            draw_belts(frame, x + 2, y + 2, exits(floor, square), ink, WHITE | MID)


def _ground(square: int, places: list[int]) -> int:
    if square in places:
        return PAWN_HUES[places.index(square)] | DIM
    if square == GOAL:
        return GREEN | DIM
    return BLUE | DIM if (square + square // SIDE) % 2 else OFF
