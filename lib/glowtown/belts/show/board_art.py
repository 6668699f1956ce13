"""The floor on the LEDs, in three tiers of light: the pawns, the choice, and the running belts.

This is the 16x16 grid's. The others have a module each, so that a device loads only its own.
"""

from __future__ import annotations

from glowtown.belts.show.token_art import (
    KIND_SHIFT,
    PAWN_HUES,
    SMALL_FACES,
    TOKEN_HUES,
    WAY_HUES,
    picture_at,
)
from glowtown.belts.travel import GOAL, HEADINGS, exits
from glowtown.compass import DX, DY, SIDE, SQUARES
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, HUM, ICE, MARCH, MID, OFF, SPARK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor, Ride
    from glowtown.frame import Frame

CHEVRONS = bytes((MARCH, MARCH + 1, MARCH + 2))


class Board:
    """Six hubs, three LEDs apart, span 16 exactly, since no belt points out through a wall."""

    centres = b"\1\3\6\x09\x0c\x0e"  # of pieces, which stand in from the wall to stay whole
    # Across a belt: each lane's distance from the centre, and how far its stripes lag.
    lanes: tuple[tuple[int, int], ...] = ((-1, 1), (0, 0), (1, 1))
    stripe = 1  # a stripe's length in LEDs
    far_wall = 15
    ring = b"###\n#.#\n###"
    corners = b"#.#\n...\n#.#"  # in place of a ring, where that would hide a pawn or the finish
    finish = b"WGW\nGWG\nWGW"
    faces: tuple[bytes, ...] = (b"###\nW#W\n###",) * 4
    _painted = _background = b""

    def centre(self, square: int) -> tuple[int, int]:
        return self.centres[square % SIDE], self.centres[square // SIDE]

    def fill(self, frame: Frame, square: int, ink: int) -> None:
        x, y = self.centre(square)
        wide, first = len(self.lanes), self.lanes[0][0]
        frame.fill(x + first, y + first, wide, wide, ink)

    def stamp(self, frame: Frame, picture: bytes, square: int, ink: int) -> None:
        """A picture as wide as a belt."""
        x, y = self.centre(square)
        frame.stamp(picture, x + self.lanes[0][0], y + self.lanes[0][0], 1, ink)

    def floor(self, frame: Frame, floor: Floor, tokens: Floor) -> None:
        """Painted once, and copied until it changes."""
        if self._painted == floor + tokens:
            frame.restore(self._background)
            return
        self.ground(frame, floor)
        for square in range(SQUARES):
            self.square(frame, square, floor, tokens[square], MID)
        self._painted, self._background = bytes(floor + tokens), frame.keep()

    def ground(self, frame: Frame, floor: Floor) -> None:
        """Each belt is an arm on its square's hub, and throws a spark the way that it runs."""
        cells = frame.cells
        for square in range(GOAL):
            hub = (square // SIDE * 16 + square % SIDE) * 3
            cells[hub] = ICE | DIM
            for way in HEADINGS[exits(floor, square)]:
                step = DY[way] * 16 + DX[way]
                cells[hub + step] = BLUE | HUM
                cells[hub + 2 * step] = cells[hub + 2 * step] or BLUE | SPARK

    def square(self, frame: Frame, square: int, floor: Floor, token: int, style: int) -> None:
        """What lies on a square."""
        if square == GOAL or token:
            self.fill(frame, square, OFF)
        if square == GOAL:
            self.stamp(frame, self.finish, GOAL, GREEN | BRIGHT)
        elif token:
            self.token(frame, square, token, style)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        kind = token >> KIND_SHIFT
        self.stamp(frame, picture_at(SMALL_FACES, kind), square, TOKEN_HUES[kind] | style)

    def belt(self, frame: Frame, ride: Ride, inks: bytes = CHEVRONS, is_thin: bool = False) -> None:
        """Chevrons of `inks` that point the way. A rebound runs back along the middle."""
        cells, size, stripe, count = frame.cells, frame.size, self.stripe, len(inks)
        before = 0
        for leg in range(len(ride) - 1):
            x, y = self.centre(ride[leg])
            to_x, to_y = self.centre(ride[leg + 1])
            step = (1 if y == to_y else size) * (1 if to_x + to_y > x + y else -1)
            lanes = ((0, 0),) if is_thin or step == -before else self.lanes
            before = step
            # After a wall it begins behind the centre, and so fills the corner.
            first = 1 if not leg else lanes[0][0] if step > 0 else -lanes[-1][0]
            for lane, lag in lanes:
                cell = y * size + x + lane * (size if y == to_y else 1)
                for along in range(first, abs(to_x - x + to_y - y) + 1):
                    cells[cell + along * step] = inks[(along + lag) // stripe % count]

    def landing(self, frame: Frame, square: int, ink: int, is_taken: bool = False) -> None:
        self.stamp(frame, self.corners if is_taken else self.ring, square, ink)

    def gates(self, frame: Frame, square: int, ways: int) -> None:
        """Mark on a landing's ring each belt that leaves it."""
        x, y = self.centre(square)
        for way in HEADINGS[ways]:
            frame.dot(x + DX[way], y + DY[way], WAY_HUES[way] | BRIGHT)

    def wall(self, frame: Frame, before: int, square: int) -> None:
        """Light the piece of wall that turns a pawn which comes from `before` to `square`."""
        x, y = self.centre(square)
        wide, first = len(self.lanes), self.lanes[0][0]
        rim = 0 if square < before else self.far_wall
        if abs(square - before) < SIDE:
            frame.fill(rim, y + first, 1, wide, ICE | BRIGHT)
        else:
            frame.fill(x + first, rim, wide, 1, ICE | BRIGHT)

    def pawn(self, frame: Frame, x: int, y: int, seat: int, style: int = BRIGHT) -> None:
        wide, first = len(self.lanes), self.lanes[0][0]
        frame.fill(x + first, y + first, wide, wide, OFF)
        face = self.faces[seat]
        if style == DIM:  # asleep
            face = face.replace(b"W", b".")
        frame.stamp(face, x + first, y + first, 1, PAWN_HUES[seat] | style)

    def behind(self, x: int, y: int, place: int) -> tuple[int, int]:
        """Where the first, second or third pawn behind another peeps out."""
        reach = len(self.lanes) // 2
        across = reach if x < self.centres[3] else -reach
        down = reach if y < self.centres[3] else -reach
        return x + across * (place != 2), y + down * (place != 1)


def board_for(size: int, needs_tray: bool = False) -> Board:
    if size == 32:
        from glowtown.belts.show.large_art import LargeBoard

        return LargeBoard()
    if size == 16 and not needs_tray:
        return Board()
    from glowtown.belts.show.small_art import SmallBoard, TrayBoard

    return SmallBoard() if size < 16 else TrayBoard()
