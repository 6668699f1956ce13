"""32x32, which has room for every square's arrows, and for pawns of four shapes."""

from __future__ import annotations

from glowtown.belts.show.board_art import Board
from glowtown.belts.show.face_art import draw_belts, draw_face
from glowtown.belts.show.token_art import PAWNS, picture_at
from glowtown.belts.travel import FOUR_WAY, GOAL, STRIDE, exits, heading
from glowtown.ink import BLUE, DIM, MID, OFF, ORANGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor, Ride
    from glowtown.frame import Frame


class LargeBoard(Board):
    centres = b"\3\x08\x0d\x12\x17\x1c"
    wide = 5
    reach = 2
    stripe = 2
    far_wall = 31
    ring = other_ring = b".###.\n#...#\n#...#\n#...#\n.###."
    corners = b"##.##\n#...#\n.....\n#...#\n##.##"
    finish = b"WGWGW\nGWGWG\nWGWGW\nGWGWG\nWGWGW"
    faces = tuple([picture_at(PAWNS, seat) for seat in range(4)])

    def ground(self, frame: Frame) -> None:
        frame.fill(0, 0, 32, 32, BLUE | DIM)
        frame.fill(1, 1, 30, 30, OFF)

    def dice(self, frame: Frame, rolls: list[int], chosen: int, hue: int) -> None:
        """A dash on the bottom wall for each step."""
        for pip in range(rolls[chosen]):
            frame.fill(2 + pip * 5, 31, 3, 1, hue | MID)

    def square(self, frame: Frame, square: int, floor: Floor, token: int, style: int) -> None:
        if square == GOAL or token > FOUR_WAY:
            super().square(frame, square, floor, token, style)
            return
        x, y = self.centre(square)
        if token:
            self.fill(frame, square, OFF)
            self.stamp(frame, self.corners, square, ORANGE | DIM)
        draw_belts(frame, x, y, exits(floor, square), DIM if style == MID else style)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        x, y = self.centre(square)
        draw_face(frame, x - 2, y - 2, token, 1)


def ground_tiles(ride: Ride) -> bytearray:
    """What a colour display has under its map: chequers, and the chosen ride in orange."""
    ground = bytearray(b"\0\1\0\1\0\1\1\0\1\0\1\0" * 3)
    for leg in range(len(ride) - 1):
        stride = STRIDE[heading(ride, leg)]
        for square in range(ride[leg], ride[leg + 1] + stride, stride):
            ground[square] = 2
    return ground
