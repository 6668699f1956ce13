"""32x32, which has room for every square's belts, and for pawns with faces."""

from __future__ import annotations

from glowtown.belts.show.board_art import Board
from glowtown.belts.show.token_art import (
    KIND_SHIFT,
    PAWN_HUES,
    TOKEN_HUES,
    draw_belts,
    draw_face,
    picture_at,
)
from glowtown.belts.travel import FOUR_WAY, GOAL, exits
from glowtown.ink import BLUE, BRIGHT, DIM, MID, OFF, ORANGE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

_PAWNS = b"""
.###. #...# ##### ..#..
#.#.# ##### #.#.# #####
##### #.#.# ##### #.#.#
##### ##### .###. #####
#.#.# .###. ##.## .#.#."""


class LargeBoard(Board):
    edges = b"\1\6\x0b\x10\x15\x1a\x1f"
    centres = b"\3\x08\x0d\x12\x17\x1c"
    lanes = ((-2, 2), (-1, 1), (0, 0), (1, 1), (2, 2))
    stripe = 2
    ring = b".###.\n#...#\n#...#\n#...#\n.###."
    corners = b"##.##\n#...#\n.....\n#...#\n##.##"
    finish = b"WGWGW\nGWGWG\nWGWGW\nGWGWG\nWGWGW"

    def __init__(self) -> None:
        self._pawns = [picture_at(_PAWNS, seat) for seat in range(len(PAWN_HUES))]

    def square(self, frame: Frame, square: int, floor: Floor, token: int, style: int) -> None:
        if square == GOAL or token > FOUR_WAY:
            super().square(frame, square, floor, token, style)
            return
        x, y = self.centre(square)
        ink = ORANGE | MID if token else WHITE | style
        draw_belts(frame, x, y, exits(floor, square), ink, BLUE | MID)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        x, y = self.centre(square)
        draw_face(frame, x - 2, y - 2, token, 1, max(style, MID))

    def pawn(
        self, frame: Frame, square: int, seat: int, style: int, token: int, is_large: bool
    ) -> None:
        self.fill(frame, square, TOKEN_HUES[token >> KIND_SHIFT] | DIM if token else OFF)
        self.stamp(frame, self._pawns[seat], square, PAWN_HUES[seat] | style)

    def rider(self, frame: Frame, x: int, y: int, seat: int) -> None:
        frame.fill(x - 2, y - 2, 5, 5, OFF)
        frame.stamp(self._pawns[seat], x - 2, y - 2, 1, PAWN_HUES[seat] | BRIGHT)
