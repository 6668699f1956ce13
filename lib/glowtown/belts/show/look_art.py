"""The look at the floor: its belts as arrows, with no ride over them."""

from __future__ import annotations

from glowtown.belts.show.dice_art import draw_small_die
from glowtown.belts.show.token_art import (
    KIND_SHIFT,
    PAWN_HUES,
    SMALL_FACES,
    TOKEN_HUES,
    picture_at,
)
from glowtown.belts.travel import FOUR_WAY, GOAL, HEADINGS, exits, turned
from glowtown.compass import DX, DY, OUTSIDE, SIDE
from glowtown.ink import (
    BLINK,
    BLUE,
    BRIGHT,
    DIM,
    GREEN,
    MID,
    OFF,
    ORANGE,
    RED,
    WHITE,
    YELLOW,
)
from glowtown.keys import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.frame import Frame

_PAGE = 3  # the cursor's quarter of the floor decides which part is in sight
_ACROSS = 4
_TRAY_Y = 13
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
        _draw_window(frame, view, row // _PAGE, column // _PAGE)
        _draw_tray(frame, view)
    else:
        # One square. Marks on two walls say which.
        frame.fill(0, 0, 8, 8, BLUE | DIM)
        frame.fill(1, 1, 7, 7, OFF)
        frame.dot(1 + column, 0, WHITE | MID)
        frame.dot(0, 1 + row, WHITE | MID)
        _draw_square(frame, 2, 2, view, at)


def _draw_window(frame: Frame, view: RideView, is_low: int, is_right: int) -> None:
    """Twelve squares. A wall runs along the two sides that are the floor's edge."""
    frame.fill(0, 11 * is_low, 16, 1, RED | MID)
    frame.fill(15 * is_right, 0, 1, 12, RED | MID)
    for place in range(_ACROSS * _PAGE):
        down, across = divmod(place, _ACROSS)
        square = (down + is_low * _PAGE) * SIDE + across + is_right * (SIDE - _ACROSS)
        x, y = 2 - is_right + across * 4, 2 - is_low + down * 4
        ground, hue = _colours(view, square)
        frame.fill(x - 1, y - 1, 3, 3, ground)
        if kind := view.tokens[square] >> KIND_SHIFT:
            frame.stamp(picture_at(SMALL_FACES, kind), x - 1, y - 1, 1, TOKEN_HUES[kind] | BRIGHT)
        else:
            draw_small_arrows(frame, x, y, exits(view.floor, square), hue)


def draw_small_arrows(frame: Frame, x: int, y: int, ways: int, hue: int) -> None:
    """Each belt has a white tip. One alone has room for the wings of its arrowhead."""
    frame.dot(x, y, hue | MID)
    for way in HEADINGS[ways]:
        dx, dy = DX[way], DY[way]
        frame.dot(x + dx, y + dy, WHITE | BRIGHT)
        if ways == 1 << way:
            frame.dot(x + dy, y + dx, hue | MID)
            frame.dot(x - dy, y - dx, hue | MID)


def _draw_tray(frame: Frame, view: RideView) -> None:
    """Four dice fit. A dot after them says that there are more."""
    rolls, first = view.tray(), max(0, view.die - 3)
    for index in range(first, len(rolls)):
        ink = PAWN_HUES[view.actor] | MID if index == view.die else RED | DIM
        if rolls[index]:
            draw_small_die(frame, (index - first) * 4, _TRAY_Y, rolls[index], ink)
    if len(rolls) > 4:
        frame.dot(15, 15, YELLOW | BLINK)


def _colours(view: RideView, square: int) -> tuple[int, int]:
    """The ink under a square's arrows, and their hue."""
    if square in view.places:
        is_actors = square == view.places[view.actor]
        hue = PAWN_HUES[view.actor if is_actors else view.places.index(square)]
        return hue | DIM, hue
    if square == view.looking_at and view.stage.has_display:
        return YELLOW | DIM, YELLOW
    if square == GOAL:
        return GREEN | DIM, GREEN
    if view.rides and square == view.rides[view.chosen][-1]:
        return WHITE | DIM, ORANGE
    return BLUE | DIM, ORANGE


def _draw_square(frame: Frame, x: int, y: int, view: RideView, square: int) -> None:
    ground, hue = _colours(view, square)
    frame.fill(x, y, 5, 5, ground)
    if view.tokens[square] > FOUR_WAY:
        from glowtown.belts.show.face_art import draw_face

        draw_face(frame, x, y, view.tokens[square], 1)
    else:
        draw_arrows(frame, x, y, exits(view.floor, square), hue | BRIGHT)


def draw_arrows(frame: Frame, x: int, y: int, ways: int, ink: int) -> None:
    quarters = 0
    while turned(ways, -quarters % 4) not in _WAYS:
        quarters += 1
    rows = picture_at(_ARROWS, _WAYS.index(turned(ways, -quarters % 4))).split()
    for _ in range(quarters):
        rows = [bytes([row[column] for row in reversed(rows)]) for column in range(5)]
    frame.stamp(b"\n".join(rows), x, y, 1, ink)
