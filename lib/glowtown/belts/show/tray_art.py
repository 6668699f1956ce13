"""16x16 with no display: a smaller floor, which leaves room for the dice."""

from __future__ import annotations

from glowtown.belts.show.board_art import Board
from glowtown.belts.show.plan_art import draw_plan
from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES, PIPS, TOKEN_HUES, picture_at
from glowtown.belts.travel import FOUR_WAY, HEADINGS, exits
from glowtown.compass import SIDE, SQUARES
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, MAGENTA, MID, OFF, PULSE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

# The tray runs along the foot and then up the side.
_TRAY = ((0, 13), (4, 13), (8, 13), (13, 13), (13, 9), (13, 5), (13, 1))
_DICE_BELOW_THE_KEY = 6
_LETTER_B = b"##.\n#.#\n##.\n#.#\n##."
# By kind.
_TOKENS = b"""
#. .# ## #. .# ##
.. ## .. #. #. .#"""
# By heading: an arrowhead, and where it lies from the square that is its shaft.
_HEADS = (
    (b".##.\n####", -1, -2),
    (b"#.\n##\n##\n#.", 2, -1),
    (b"####\n.##.", -1, 2),
    (b".#\n##\n##\n.#", -2, -1),
)


class TrayBoard(Board):
    centres = b"\0\2\4\6\x08\x0a"
    wide = 2
    reach = 0
    far_wall = 11
    ring = other_ring = b"##\n##"
    corners = b".#\n#."
    finish = b"WG\nGW"
    faces = (b"##\n##",) * 4
    has_cursor = False

    def ground(self, frame: Frame) -> None:
        for square in range(SQUARES):
            if (square + square // SIDE) % 2:
                self.fill(frame, square, BLUE | DIM)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        kind = token >> KIND_SHIFT
        self.stamp(frame, picture_at(_TOKENS, kind), square, TOKEN_HUES[kind] | BRIGHT)

    def ways_on(self, frame: Frame, square: int, floor: Floor) -> None:
        x, y = self.centre(square)
        for way in HEADINGS[exits(floor, square)]:
            head, across, down = _HEADS[way]
            frame.stamp(head, x + across, y + down, 1, GREEN | MID)
        frame.fill(0, self.far_wall + 1, 16, 1, OFF)  # the gap between the floor and the dice

    def dice(self, frame: Frame, rolls: list[int], chosen: int, hue: int) -> None:
        """And, where they leave room, the button that looks at the floor."""
        if len(rolls) < len(_TRAY):
            frame.stamp(_LETTER_B, 13, 0, 1, BLUE | PULSE)
        first = max(0, chosen + 1 - len(_TRAY))
        for index in range(first, min(len(rolls), first + len(_TRAY))):
            ink = hue | MID if index == chosen else MAGENTA | DIM
            _draw_die(frame, index - first, rolls[index], ink, WHITE | BRIGHT)

    def look(self, frame: Frame, view: RideView, square: int) -> None:
        """With one way picked out, whatever stands on a square leaves half of it in sight."""
        way = view.way_shown
        draw_plan(frame, view.floor, way)
        for place, roll in enumerate(view.tray()[:_DICE_BELOW_THE_KEY]):
            _draw_die(frame, place, roll, MAGENTA | DIM, WHITE | MID)
        if way is None:
            for at, token in enumerate(view.tokens):
                if token > FOUR_WAY:
                    self.square(frame, at, view.floor, token, MID)
            view.paint_pawns(frame)
        else:
            self.stamp(frame, self.corners, square, PAWN_HUES[view.actor] | BRIGHT)


def _draw_die(frame: Frame, place: int, roll: int, ink: int, pip_ink: int) -> None:
    x, y = _TRAY[place]
    frame.fill(x, y, 3, 3, ink)
    for pip in PIPS[roll]:
        frame.dot(x + pip % 3, y + pip // 3, pip_ink)
