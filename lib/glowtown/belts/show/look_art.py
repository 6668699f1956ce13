"""The look at the floor: its belts as large arrows, with no ride over them."""

from __future__ import annotations

from glowtown.belts.show.token_art import PAWN_HUES, picture_at
from glowtown.belts.travel import FOUR_WAY, GOAL, exits, turned
from glowtown.compass import DX, DY, OUTSIDE, SIDE
from glowtown.ink import BLINK, BLUE, BRIGHT, DIM, GREEN, MID, OFF, ORANGE, WHITE, YELLOW
from glowtown.keys import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.frame import Frame

_PAGE = 3  # squares across
_WAYS = (0b0001, 0b0011, 0b0101, 0b1011, 0b1111)
_ARROWS = b"""
..... ..#.. ..#.. ..#.. ..#..
..#.. ..#.. .###. ..#.. ..#..
.###. ..### ..#.. ##### #####
##### ..... .###. ..... ..#..
..... ..... ..#.. ..... ..#.."""


def move_look(view: RideView, key: int) -> None:
    """An arrow moves to the next square, or turns the page where no display follows the cursor."""
    view.stage.sound("step" if key < A else "back")
    if key >= A:
        view.looking_at = OUTSIDE
        return
    stride = _PAGE if view.stage.size == 16 and not view.stage.has_display else 1
    row, column = divmod(view.looking_at, SIDE)
    row, column = row + DY[key] * stride, column + DX[key] * stride
    if 0 <= row < SIDE and 0 <= column < SIDE:
        view.looking_at = row * SIDE + column


def draw_look(frame: Frame, view: RideView, at: int) -> None:
    row, column = divmod(at, SIDE)
    if frame.size == 32:
        board = view.board
        board.floor(frame, view.floor, view.tokens)
        view.paint_pawns(frame)
        board.fill(frame, at, OFF)
        board.square(frame, at, view.floor, view.tokens[at], BRIGHT)
        board.stamp(frame, board.corners, at, YELLOW | BLINK)
    elif frame.size == 16:
        # A quarter of the floor. A wall runs round the two sides that are the floor's edge.
        top, left = row - row % _PAGE, column - column % _PAGE
        frame.fill(0, 15 if top else 0, 16, 1, BLUE | MID)
        frame.fill(15 if left else 0, 0, 1, 16, BLUE | MID)
        for place in range(_PAGE * _PAGE):
            down, across = divmod(place, _PAGE)
            square = (top + down) * SIDE + left + across
            _draw_square(frame, (not left) + across * 5, (not top) + down * 5, view, square)
    else:
        # One square. Marks on two walls say which.
        frame.fill(0, 0, 8, 8, BLUE | DIM)
        frame.fill(1, 1, 7, 7, OFF)
        frame.dot(1 + column, 0, WHITE | MID)
        frame.dot(0, 1 + row, WHITE | MID)
        _draw_square(frame, 2, 2, view, at)


def _draw_square(frame: Frame, x: int, y: int, view: RideView, square: int) -> None:
    """Neighbours differ in hue, to keep arrows apart. A pawn or the finish fills its square."""
    ground, ink = OFF, ORANGE | MID if (square + square // SIDE) % 2 else WHITE | MID
    if square in view.places:
        is_actors = square == view.places[view.actor]
        hue = PAWN_HUES[view.actor if is_actors else view.places.index(square)]
        ground, ink = hue | DIM, hue | BRIGHT
    elif square == GOAL:
        ground, ink = GREEN | DIM, GREEN | BRIGHT
    elif square == view.looking_at and view.stage.has_display:
        ground = BLUE | MID
    frame.fill(x, y, 5, 5, ground)
    if view.tokens[square] > FOUR_WAY:
        from glowtown.belts.show.face_art import draw_face

        draw_face(frame, x, y, view.tokens[square], 1)
    else:
        draw_arrows(frame, x, y, exits(view.floor, square), ink)


def draw_arrows(frame: Frame, x: int, y: int, ways: int, ink: int) -> None:
    quarters = 0
    while turned(ways, -quarters % 4) not in _WAYS:
        quarters += 1
    rows = picture_at(_ARROWS, _WAYS.index(turned(ways, -quarters % 4))).split()
    for _ in range(quarters):
        rows = [bytes([row[column] for row in reversed(rows)]) for column in range(5)]
    frame.stamp(b"\n".join(rows), x, y, 1, ink)
