"""8x8: an LED a square, inside a wall."""

from __future__ import annotations

from glowtown.belts.show.board_art import Board
from glowtown.belts.show.token_art import KIND_SHIFT, TOKEN_HUES
from glowtown.compass import SIDE, SQUARES
from glowtown.ink import BLUE, DIM, FAINT, MID, OFF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.frame import Frame


class SmallBoard(Board):
    centres = b"\1\2\3\4\5\6"
    wide = 1
    reach = 0
    far_wall = 7
    ring = other_ring = b"#"
    corners = b"."
    finish = b"Gg\ngg"
    faces = (b"#",) * 4

    def ground(self, frame: Frame) -> None:
        frame.fill(0, 0, 8, 8, BLUE | DIM)
        for square in range(SQUARES):
            self.fill(frame, square, BLUE | FAINT if (square + square // SIDE) % 2 else OFF)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        self.fill(frame, square, TOKEN_HUES[token >> KIND_SHIFT] | (DIM if style == MID else style))

    def dice(self, frame: Frame, rolls: list[int], chosen: int, hue: int) -> None:
        """An LED of the bottom wall for each step."""
        frame.fill(0, 7, rolls[chosen], 1, hue | MID)

    def look(self, frame: Frame, view: RideView, square: int) -> None:
        from glowtown.belts.show.close_up_art import draw_close_up

        draw_close_up(frame, view, square)

    def behind(self, x: int, y: int, place: int) -> tuple[int, int]:
        """One LED has no room, but the wall beside it has."""
        return (0, y + (0, -1, 1)[place - 1]) if x == 1 else (x, y)
