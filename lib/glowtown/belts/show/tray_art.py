"""16x16 with no display: a smaller floor, which leaves room for the dice."""

from __future__ import annotations

from glowtown.belts.show.board_art import Board
from glowtown.belts.show.plan_art import draw_pieces, draw_spokes
from glowtown.belts.show.token_art import KIND_SHIFT, PIPS, TOKEN_HUES, picture_at
from glowtown.belts.travel import HEADINGS, exits
from glowtown.compass import SIDE, SQUARES
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, MAGENTA, MID, PULSE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

# The tray runs along the foot and then up the side.
_TRAY = ((0, 13), (4, 13), (8, 13), (13, 13), (13, 9), (13, 5), (13, 1))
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
    _planned: Floor = b""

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

    def dice(self, frame: Frame, rolls: list[int], chosen: int, hue: int) -> None:
        """And, where they leave room, the button that looks at the floor."""
        if len(rolls) < len(_TRAY):
            frame.stamp(_LETTER_B, 13, 0, 1, BLUE | PULSE)
        first = max(0, chosen + 1 - len(_TRAY))
        for index in range(first, min(len(rolls), first + len(_TRAY))):
            x, y = _TRAY[index - first]
            frame.fill(x, y, 3, 3, hue | MID if index == chosen else MAGENTA | DIM)
            for pip in PIPS[rolls[index]]:
                frame.dot(x + pip % 3, y + pip // 3, WHITE | BRIGHT)

    def look(self, frame: Frame, view: RideView, square: int) -> None:
        if view.floor != self._planned:
            draw_spokes(frame, view.floor)
            self._planned, self._plan = view.floor, frame.keep()
        frame.restore(self._plan)
        draw_pieces(frame, view)
