"""The floor on the LEDs, in three tiers of light: the pawns, the choice, and a calm floor.

This is the 16x16 grid's. The others have a module each, so that a device loads only its own.
"""

from __future__ import annotations

from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES, SMALL_FACES, TOKEN_HUES, picture_at
from glowtown.belts.travel import GOAL, HEADINGS, exits
from glowtown.compass import DX, DY, SIDE, SQUARES
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, MARCH, MID, OFF, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor, Ride
    from glowtown.frame import Frame

CHEVRONS = bytes((MARCH, MARCH + 1, MARCH + 2))


class Board:
    """Squares are three LEDs wide, or two beside a wall, so that six span 16 exactly."""

    centres = b"\1\3\6\x09\x0c\x0e"  # of pieces, which stand in from the wall to stay whole
    wide = 3  # a piece or a belt, in LEDs
    reach = 1  # from its centre to its top left
    stripe = 1  # a stripe's length in LEDs
    far_wall = 15
    ring = b"###\n#.#\n###"
    other_ring = b".#.\n#.#\n.#."
    corners = b"#.#\n...\n#.#"  # in place of a ring, where that would hide a pawn or the finish
    finish = b"GWG\nWGW\nGWG"
    faces: tuple[bytes, ...] = (b"W#W\n###\n#.#",) * 4
    _painted = _background = b""

    def centre(self, square: int) -> tuple[int, int]:
        return self.centres[square % SIDE], self.centres[square // SIDE]

    def fill(self, frame: Frame, square: int, ink: int) -> None:
        x, y = self.centre(square)
        frame.fill(x - self.reach, y - self.reach, self.wide, self.wide, ink)

    def stamp(self, frame: Frame, picture: bytes, square: int, ink: int) -> None:
        """A picture as wide as a belt."""
        x, y = self.centre(square)
        frame.stamp(picture, x - self.reach, y - self.reach, 1, ink)

    def floor(self, frame: Frame, floor: Floor, tokens: Floor) -> None:
        """Painted once, and copied until it changes."""
        if self._painted == floor + tokens:
            frame.restore(self._background)
            return
        self.ground(frame)
        for square in range(SQUARES):
            self.square(frame, square, floor, tokens[square], MID)
        self._painted, self._background = bytes(floor + tokens), frame.keep()

    def ground(self, frame: Frame) -> None:
        for square in range(SQUARES):
            row, column = divmod(square, SIDE)
            if (row + column) % 2:
                frame.fill(column * 3 - 1, row * 3 - 1, 3, 3, BLUE | DIM)

    def square(self, frame: Frame, square: int, floor: Floor, token: int, style: int) -> None:
        """What lies on a square."""
        if square == GOAL or token:
            self.fill(frame, square, OFF)
        if square == GOAL:
            self.stamp(frame, self.finish, GOAL, OFF)
        elif token:
            self.token(frame, square, token, style)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        kind = token >> KIND_SHIFT
        self.stamp(frame, picture_at(SMALL_FACES, kind), square, TOKEN_HUES[kind] | style)

    def belt(self, frame: Frame, ride: Ride, inks: bytes = CHEVRONS) -> None:
        """Chevrons of `inks` that point the way. A rebound goes out and back in two lanes."""
        if not ride:
            return
        cells, size, period = frame.cells, frame.size, len(inks) * self.stripe
        stripes = bytes([inks[at // self.stripe] for at in range(period)]) * (size // period + 2)
        lanes = range(-self.reach, self.wide - self.reach)
        runs = [ride[leg + 1] - ride[leg] for leg in range(len(ride) - 1)]
        rebounds = len({abs(run) < SIDE for run in runs}) < len(runs)
        for leg, run in enumerate(runs):
            x, y = self.centre(ride[leg])
            to_x, to_y = self.centre(ride[leg + 1])
            step, aside = (1, size) if y == to_y else (size, 1)
            step = step if run > 0 else -step
            # After a wall it begins behind the centre, and so fills the corner.
            first = 1 if not leg else lanes[0] if run > 0 else -lanes[-1]
            length = abs(to_x - x + to_y - y) + 1
            for lane in lanes:
                is_shut = rebounds and lane != lanes[-(leg % 2)]
                end = first + bool(leg) if is_shut else length
                at, lag = y * size + x + lane * aside + first * step, abs(lane) if self.reach else 0
                for ink in stripes[(first + lag) % period :][: end - first]:
                    cells[at] = ink
                    at += step

    def ways_on(self, frame: Frame, square: int, floor: Floor) -> None:
        """An arrowhead beside the chosen landing for each of its belts."""
        x, y = self.centre(square)
        for way in HEADINGS[exits(floor, square)] if self.wide == 3 else b"":
            dx, dy = DX[way], DY[way]
            for ahead in (2, 3):
                for aside in (-1, 0, 1):
                    ink = OFF if ahead == 3 and aside else GREEN | BRIGHT
                    frame.dot(x + ahead * dx + aside * dy, y + ahead * dy + aside * dx, ink)

    def dice(self, frame: Frame, rolls: list[int], chosen: int, hue: int) -> None:
        """Show the dice beside the floor, if there is room."""

    def wall(self, frame: Frame, before: int, square: int, is_hit: bool = False) -> None:
        """The piece of wall that turns a pawn on its way from `before`. A hit lights all of it."""
        x, y = self.centre(square)
        rim = 0 if square < before else self.far_wall
        is_upright = abs(square - before) < SIDE
        start, length, ink = (y if is_upright else x) - self.reach, self.wide, RED | MID
        if is_hit:
            start, length, ink = 0, self.far_wall + 1, WHITE | BRIGHT
        if is_upright:
            frame.fill(rim, start, 1, length, ink)
        else:
            frame.fill(start, rim, length, 1, ink)

    def pawn(self, frame: Frame, x: int, y: int, seat: int, style: int = BRIGHT) -> None:
        x, y, face = x - self.reach, y - self.reach, self.faces[seat]
        frame.fill(x, y, self.wide, self.wide, OFF)
        if style == DIM:  # asleep
            face = face.replace(b"W", b".")
        frame.stamp(face, x, y, 1, PAWN_HUES[seat] | style)

    def behind(self, x: int, y: int, place: int) -> tuple[int, int]:
        """Where the first, second or third pawn behind another peeps out."""
        across = 2 if x < self.centres[3] else -2
        down = 2 if y < self.centres[3] else -2
        return x + across * (place != 2), y + down * (place != 1)


def board_for(size: int, needs_tray: bool = False) -> Board:
    if size == 32:
        from glowtown.belts.show.large_art import LargeBoard

        return LargeBoard()
    if size < 16:
        from glowtown.belts.show.small_art import SmallBoard

        return SmallBoard()
    if needs_tray:
        from glowtown.belts.show.tray_art import TrayBoard

        return TrayBoard()
    return Board()
