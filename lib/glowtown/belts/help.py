"""Help: the goal, and then each thing on the grid, drawn as a game draws it."""

from __future__ import annotations

from glowtown.belts.box import FINISH, GO_AGAIN, GO_TO_START, LOSE_TURN, TRADE
from glowtown.belts.show.token_art import KIND_SHIFT
from glowtown.belts.travel import FOUR_WAY, GOAL
from glowtown.compass import RIGHT, SQUARES
from glowtown.ink import BRIGHT, MID, OFF, ORANGE, WHITE
from glowtown.shell.modules import Borrowed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.belts.show.ride_view import RideView
    from glowtown.belts.travel import Ride
    from glowtown.frame import Frame

    Draw = Callable[[Frame], None]

# It runs right, but for the two squares from which an example sets off down.
_FLOOR = b"\2" * 18 + b"\4\2\6" + b"\2" * 15
_TOKENS = (1 << RIGHT, GO_AGAIN, LOSE_TURN, GO_TO_START, TRADE, FINISH)
_ROWS_ABOVE_WORDS = 9
_FACE_ART = "belts.show.face_art"


def pages(view: RideView) -> list[tuple[str, Draw]]:
    is_race = len(view.seats) > 1
    listed = [
        ("race" if is_race else "puzzle", _example(view, (31, GOAL))),
        ("ride", _example(view, (24, 28))),
        ("ways" if is_race else "dice", _example(view, (20, 22), (20, 32))),
        ("wall", _example(view, (18, 30, 32))),
        ("look" if view.board.has_cursor else "plan", _look(view)),
    ]
    if is_race:
        listed += [("token" + str(token >> KIND_SHIFT), _token(view, token)) for token in _TOKENS]
    return [("belts_help." + key, draw) for key, draw in listed]


def _example(view: RideView, ride: Ride, other: Ride = ()) -> Draw:
    """A ride in the lower half of the floor, which moves up where words will scroll under it."""

    def draw(frame: Frame) -> None:
        board = view.board
        board.floor(frame, _FLOOR, bytes(SQUARES))
        if other:
            board.stamp(frame, board.other_ring, other[-1], ORANGE | BRIGHT)
        board.belt(frame, ride)
        board.fill(frame, ride[-1], OFF)
        board.square(frame, ride[-1], _FLOOR, 0, MID)
        if ride[-1] != GOAL:
            board.stamp(frame, board.ring, ride[-1], WHITE | BRIGHT)
        if len(ride) > 2:
            board.wall(frame, ride[0], ride[1])
        x, y = board.centre(ride[0])
        board.pawn(frame, x, y, 0)
        if not view.stage.has_display:
            hidden = max(0, board.far_wall + 1 - _ROWS_ABOVE_WORDS) * frame.size
            frame.restore(frame.keep()[hidden:] + bytes(hidden))

    return draw


def _look(view: RideView) -> Draw:
    def draw(frame: Frame) -> None:
        view.board.look(frame, view, 14)

    return draw


def _token(view: RideView, token: int) -> Draw:
    """Its face, and beside that how it looks on the floor."""

    def draw(frame: Frame) -> None:
        laid = token | FOUR_WAY if token > FOUR_WAY else token
        with Borrowed(_FACE_ART) as art:
            art.draw_face(frame, 1, 1, laid, 3 if frame.size > 16 else 1)
        if frame.size > 8:
            view.board.square(frame, 10, _FLOOR, laid, MID)

    return draw
