"""The look at the floor: every belt, brightly, with no ride over it."""

from __future__ import annotations

from glowtown.belts.show.token_art import (
    KIND_SHIFT,
    PAWN_HUES,
    SMALL_FACES,
    TOKEN_HUES,
    WAY_HUES,
    picture_at,
)
from glowtown.belts.travel import FOUR_WAY, GOAL, HEADINGS, exits
from glowtown.compass import DX, DY, SIDE, SQUARES
from glowtown.ink import BLINK, BLUE, BRIGHT, DIM, FAINT, MID, OFF, PULSE, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame


def draw_look(frame: Frame, view: RideView, at: int) -> None:
    if frame.size == 16:
        draw_hubs(frame, view.floor, view.tokens, view.places, at)
    elif frame.size == 32 or view.stage.has_display:
        view.board.floor(frame, view.floor, view.tokens)
        view.paint_pawns(frame)
        if frame.size == 32:
            view.board.fill(frame, at, OFF)
            view.board.square(frame, at, view.floor, view.tokens[at], BRIGHT)
        view.board.landing(frame, at, YELLOW | BLINK, frame.size == 32)
    else:
        draw_close_up(frame, view.floor, view.tokens, at)


def draw_hubs(frame: Frame, floor: Floor, tokens: Floor, places: list[int], at: int) -> None:
    """All the floor at 16x16: a white hub for each square, with an arm for each of its belts."""
    for square in range(SQUARES):
        row, column = divmod(square, SIDE)
        x, y, kind = column * 3, row * 3, tokens[square] >> KIND_SHIFT
        ground = BLUE | FAINT if (row + column) % 2 else OFF
        if square in places:
            ground = PAWN_HUES[places.index(square)] | DIM
        frame.fill(x - 1, y - 1, 3, 3, ground)
        if square == GOAL:
            frame.stamp(b"WG\nGW", x - 1, y - 1)
        elif kind:
            frame.stamp(picture_at(SMALL_FACES, kind), x - 1, y - 1, 1, TOKEN_HUES[kind] | BRIGHT)
        else:
            frame.dot(x, y, WHITE | MID)
            for way in HEADINGS[exits(floor, square)]:
                frame.dot(x + DX[way], y + DY[way], WAY_HUES[way] | BRIGHT)
        if square == at:
            frame.dot(x, y, YELLOW | PULSE)


def draw_close_up(frame: Frame, floor: Floor, tokens: Floor, at: int) -> None:
    """One square at 8x8. Marks on two walls say which."""
    from glowtown.belts.show.face_art import draw_belts, draw_face

    frame.fill(0, 0, 8, 8, BLUE | DIM)
    frame.fill(1, 1, 7, 7, OFF)
    frame.dot(1 + at % SIDE, 0, WHITE | MID)
    frame.dot(0, 1 + at // SIDE, WHITE | MID)
    if tokens[at] > FOUR_WAY:
        draw_face(frame, 2, 2, tokens[at], 1)
    else:
        draw_belts(frame, 4, 4, exits(floor, at), BRIGHT)
