"""The floor on the LEDs, in three tiers of light: the pawns, the choice, and barely the rest.

A floor's 36 belts at once are confetti on so few LEDs, so only those that can be ridden now are
drawn. The display and the close-up have the others.
"""

from __future__ import annotations

from glowtown.belts.show.token_art import KIND_SHIFT, PAWN_HUES, SMALL_FACES, TOKEN_HUES, picture_at
from glowtown.belts.travel import GOAL
from glowtown.compass import SIDE
from glowtown.ink import (
    BLUE,
    BRIGHT,
    DIM,
    FAINT,
    FLOW,
    FLOW_LENGTH,
    GREEN,
    ICE,
    MARCH,
    MARCH_LENGTH,
    OFF,
    ORANGE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor, Ride
    from glowtown.frame import Frame


class Board:
    """16x16. Six squares do not divide it, so two columns and two rows are narrower."""

    edges = b"\0\3\6\x08\x0b\x0d\x10"  # where each column or row begins, and the last one ends
    centres = b"\1\4\6\x09\x0b\x0e"
    # Across a belt: each lane's distance from the centre, and how far its stripes lag.
    lanes: tuple[tuple[int, int], ...] = ((-1, 1), (0, 0), (1, 1))
    stripe = 1  # a stripe's length in LEDs
    ring = b"###\n#.#\n###"
    corners = b"#.#\n...\n#.#"  # in place of a ring, where that would hide a pawn or the finish
    ground = BLUE | FAINT  # of every other square
    finish = b"WGW\nGWG\nWGW"
    _painted = _background = b""

    def centre(self, square: int) -> tuple[int, int]:
        return self.centres[square % SIDE], self.centres[square // SIDE]

    def fill(self, frame: Frame, square: int, ink: int) -> None:
        edges, column, row = self.edges, square % SIDE, square // SIDE
        x, y = edges[column], edges[row]
        frame.fill(x, y, edges[column + 1] - x, edges[row + 1] - y, ink)

    def stamp(self, frame: Frame, picture: bytes, square: int, ink: int) -> None:
        """A picture as wide as a belt."""
        x, y = self.centre(square)
        frame.stamp(picture, x + self.lanes[0][0], y + self.lanes[0][0], 1, ink)

    def floor(self, frame: Frame, floor: Floor, tokens: Floor) -> None:
        """Painted once, and copied until a token changes it."""
        if self._painted == tokens:
            frame.restore(self._background)
            return
        if self.edges[0]:
            frame.fill(0, 0, frame.size, frame.size, BLUE | DIM)
        for square in range(GOAL + 1):
            self.fill(frame, square, self.ground if (square + square // SIDE) % 2 else OFF)
        for square in range(GOAL + 1):
            self.square(frame, square, floor, tokens[square], DIM)
        self._painted, self._background = bytes(tokens), frame.keep()

    def square(self, frame: Frame, square: int, floor: Floor, token: int, style: int) -> None:
        """What lies on a square."""
        if square == GOAL:
            self.stamp(frame, self.finish, GOAL, GREEN | BRIGHT)
        elif token:
            self.token(frame, square, token, style)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        kind = token >> KIND_SHIFT
        if len(self.lanes) == 3:
            self.stamp(frame, picture_at(SMALL_FACES, kind), square, TOKEN_HUES[kind] | style)
        else:
            self.fill(frame, square, TOKEN_HUES[kind] | style)

    def belt(self, frame: Frame, ride: Ride) -> None:
        """A wide belt, whose chevrons march the way that the pawn would go."""
        cells, size, lanes, stripe = frame.cells, frame.size, self.lanes, self.stripe
        for leg in range(len(ride) - 1):
            start, step, length = self._leg(size, ride[leg], ride[leg + 1])
            across = 1 if abs(step) == size else size
            # After a wall it begins behind the centre, and so fills the corner.
            first = 1 if not leg else lanes[0][0] if step > 0 else -lanes[-1][0]
            for lane, lag in lanes:
                cell = start + lane * across
                for along in range(first, length + 1):
                    cells[cell + along * step] = MARCH + (along + lag) // stripe % MARCH_LENGTH

    def line(self, frame: Frame, ride: Ride) -> None:
        """A thin, dim belt: a way that could be chosen instead."""
        cells = frame.cells
        for leg in range(len(ride) - 1):
            start, step, length = self._leg(frame.size, ride[leg], ride[leg + 1])
            for along in range(1, length + 1):
                flowing = FLOW + along % FLOW_LENGTH
                cells[start + along * step] = ORANGE | (flowing if len(self.lanes) > 2 else DIM)

    def landing(self, frame: Frame, square: int, ink: int, is_taken: bool = False) -> None:
        self.stamp(frame, self.corners if is_taken else self.ring, square, ink)

    def wall(self, frame: Frame, before: int, square: int) -> None:
        """Light the piece of wall that turns a pawn which comes from `before` to `square`."""
        x, y = self.centre(square)
        wide, first = len(self.lanes), self.lanes[0][0]
        rim = 0 if square < before else self.edges[SIDE] + self.edges[0] - 1
        if abs(square - before) < SIDE:
            frame.fill(rim, y + first, 1, wide, ICE | BRIGHT)
        else:
            frame.fill(x + first, rim, wide, 1, ICE | BRIGHT)

    def pawn(
        self, frame: Frame, square: int, seat: int, style: int, token: int, is_large: bool
    ) -> None:
        """At rest. A large one overflows a narrow square. A token under it shows as a spot."""
        x, y = self.centre(square)
        self.fill(frame, square, PAWN_HUES[seat] | style)
        if is_large:
            self.rider(frame, x, y, seat)
        if token and len(self.lanes) > 1:
            frame.dot(x, y, TOKEN_HUES[token >> KIND_SHIFT] | BRIGHT)

    def sharer(self, frame: Frame, square: int, place: int, ink: int) -> None:
        """The first, second or third pawn that stands behind another."""
        edges, column, row = self.edges, square % SIDE, square // SIDE
        x, y = edges[column], edges[row]
        width, height = edges[column + 1] - x, edges[row + 1] - y
        if width > 1:
            tall = 1 if place else height
            frame.fill(x + (width - 1) * (place > 0), y + (height - 1) * (place > 1), 1, tall, ink)
        elif not column:  # one LED has no room, but the rim beside it has
            frame.dot(0, y + (0, -1, 1)[place], ink)

    def rider(self, frame: Frame, x: int, y: int, seat: int) -> None:
        """A pawn on its way."""
        wide, first = len(self.lanes), self.lanes[0][0]
        frame.fill(x + first, y + first, wide, wide, PAWN_HUES[seat] | BRIGHT)

    def _leg(self, size: int, start: int, end: int) -> tuple[int, int, int]:
        """The frame's cell at which a straight run begins, the step to the next, and how many."""
        x, y = self.centre(start)
        to_x, to_y = self.centre(end)
        step = (1 if y == to_y else size) * (1 if end > start else -1)
        return y * size + x, step, abs(to_x - x) + abs(to_y - y)


class SmallBoard(Board):
    """8x8: an LED a square, inside a wall."""

    edges = b"\1\2\3\4\5\6\7"
    centres = edges
    lanes = ((0, 0),)
    ring = b"#"
    corners = b"."
    finish = b"GW\nWG"


class TrayBoard(Board):
    """12x12 of a 16x16 grid, which leaves room for a puzzle's dice where there is no display."""

    edges = b"\0\2\4\6\x08\x0a\x0c"
    centres = edges
    lanes = ((0, 0), (1, 0))
    ring = b"##\n##"
    corners = b".#\n#."
    finish = b"WG\nGW"
    ground = BLUE | DIM


def board_for(size: int, needs_tray: bool = False) -> Board:
    if size < 32:
        return SmallBoard() if size < 16 else TrayBoard() if needs_tray else Board()
    from glowtown.belts.show.large_art import LargeBoard

    return LargeBoard()
