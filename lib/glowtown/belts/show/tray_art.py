"""16x16 with no display: a smaller floor, which leaves room for the dice."""

from __future__ import annotations

from glowtown.belts.show.board_art import Board
from glowtown.belts.show.dice_art import draw_small_die
from glowtown.belts.show.token_art import KIND_SHIFT, TOKEN_HUES, picture_at
from glowtown.belts.travel import HEADINGS, exits
from glowtown.compass import SIDE, SQUARES
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, MID, PULSE, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

# The tray runs along the foot and then up the side.
_TRAY = ((0, 13), (4, 13), (8, 13), (13, 13), (13, 9), (13, 5), (13, 1))
_LETTER_B = b"##.\n#.#\n##.\n#.#\n##."
# By kind. A look shows their full faces.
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
        if len(rolls) < SIDE:
            frame.stamp(_LETTER_B, 13, 0, 1, BLUE | PULSE)
        first = max(0, chosen + 1 - len(_TRAY))
        for index in range(first, min(len(rolls), first + len(_TRAY))):
            x, y = _TRAY[index - first]
            draw_small_die(frame, x, y, rolls[index], hue | MID if index == chosen else RED | DIM)
