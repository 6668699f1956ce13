"""The floor on the grid: where each square is, and how belts, rings and pawns look there.

Each grid has a subclass in a module of its own, so that a device loads just one.
"""

from __future__ import annotations

from glowtown.belts.show.token_art import PAWN_HUES
from glowtown.belts.travel import GOAL
from glowtown.compass import SIDE, SQUARES
from glowtown.ink import BLINK, BRIGHT, DIM, MARCH, MID, OFF, RED, WHITE, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.show.ride_view import RideView
    from glowtown.belts.travel import Floor, Ride
    from glowtown.frame import Frame

CHEVRONS = bytes((MARCH, MARCH + 1, MARCH + 2))


class Board:
    centres: bytes  # of the pieces in each column, and in each row
    wide: int  # a piece or a belt, in LEDs
    reach: int  # from its centre to its top left
    far_wall: int
    ring: bytes
    other_ring: bytes
    corners: bytes  # in place of a ring, where that would hide a pawn or the finish
    finish: bytes
    faces: tuple[bytes, ...]
    stripe = 1  # a stripe's length in LEDs
    has_cursor = True  # in a look
    _floor = _tokens = _background = b""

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
        """Painted once, and copied until it changes. A new token repaints only its own square."""
        if floor == self._floor and tokens == self._tokens:
            frame.restore(self._background)
            return
        was, had = self._floor, self._tokens
        stale = [at for at in range(len(was)) if floor[at] != was[at] or tokens[at] != had[at]]
        if stale and all(tokens[at] for at in stale):
            frame.restore(self._background)
        else:
            stale = list(range(SQUARES))
            self.ground(frame)
        for square in stale:
            self.square(frame, square, floor, tokens[square], MID)
        self._floor, self._tokens, self._background = bytes(floor), bytes(tokens), frame.keep()

    def ground(self, frame: Frame) -> None:
        raise NotImplementedError

    def light_up(self, frame: Frame, tokens: Floor, phase: int) -> None:
        """What the floor does during a ride. Each straight run has its own `phase`."""

    def square(self, frame: Frame, square: int, floor: Floor, token: int, style: int) -> None:
        """What lies on a square."""
        if square == GOAL:
            self.stamp(frame, self.finish, GOAL, WHITE | MID)
        elif token:
            self.fill(frame, square, OFF)
            self.token(frame, square, token, style)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        raise NotImplementedError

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
        """An arrowhead beside the chosen landing for each of its belts, if the floor has none."""

    def dice(self, frame: Frame, rolls: list[int], chosen: int, hue: int) -> None:
        """Show the dice beside the floor, if there is room."""

    def look(self, frame: Frame, view: RideView, square: int) -> None:
        """The floor with no ride over it, and the belts of one square picked out."""
        self.floor(frame, view.floor, view.tokens)
        view.paint_pawns(frame)
        self.ways_on(frame, square, view.floor)
        self.fill(frame, square, OFF)
        self.square(frame, square, view.floor, view.tokens[square], BRIGHT)
        self.stamp(frame, self.corners, square, YELLOW | BLINK)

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

    def rider(self, frame: Frame, x: int, y: int, seat: int) -> None:
        self.pawn(frame, x, y, seat)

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
    from glowtown.belts.show.medium_art import MediumBoard

    return MediumBoard()
