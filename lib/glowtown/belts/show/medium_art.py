"""16x16 beside a display. Squares are three LEDs wide, or two by a wall, so that six span it."""

from __future__ import annotations

from glowtown.belts.show.board_art import Board
from glowtown.belts.show.token_art import (
    KIND_SHIFT,
    PAWN_HUES,
    PAWNS,
    SMALL_FACES,
    TOKEN_HUES,
    picture_at,
)
from glowtown.belts.travel import GOAL, HEADINGS, exits
from glowtown.compass import DX, DY, SIDE
from glowtown.ink import BLUE, BRIGHT, DIM, GREEN, MAGENTA, MID, OFF, ORANGE, RED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

_CHEQUERS = bytes([square for square in range(GOAL) if (square + square // SIDE) % 2])
_BANDS = bytes([hue | DIM for hue in (RED, ORANGE, GREEN, BLUE, MAGENTA)])


class MediumBoard(Board):
    centres = b"\1\3\6\x09\x0c\x0e"  # pieces stand in from the wall, to stay whole
    wide = 3
    reach = 1
    far_wall = 15
    ring = b"###\n#.#\n###"
    other_ring = b".#.\n#.#\n.#."
    corners = b"#.#\n...\n#.#"
    finish = b"G#G\n#G#\nG#G"
    faces = (b"W#W\n###\n#.#",) * 4
    _lit_for = (-1, b"")

    def ground(self, frame: Frame) -> None:
        for square in _CHEQUERS:
            frame.fill(square % SIDE * 3 - 1, square // SIDE * 3 - 1, 3, 3, BLUE | DIM)

    def light_up(self, frame: Frame, tokens: Floor, phase: int) -> None:
        """The chequers take the colours of a rainbow."""
        if (phase, self._background) != self._lit_for:
            for square in _CHEQUERS:
                if not tokens[square]:
                    row, column = divmod(square, SIDE)
                    ink = _BANDS[((row + column) // 2 + phase) % len(_BANDS)]
                    frame.fill(column * 3 - 1, row * 3 - 1, 3, 3, ink)
            self._lit_for, self._lit = (phase, self._background), frame.keep()
        frame.restore(self._lit)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        kind = token >> KIND_SHIFT
        self.stamp(frame, picture_at(SMALL_FACES, kind), square, TOKEN_HUES[kind] | style)

    def ways_on(self, frame: Frame, square: int, floor: Floor) -> None:
        x, y = self.centre(square)
        for way in HEADINGS[exits(floor, square)]:
            dx, dy = DX[way], DY[way]
            for ahead in (2, 3):
                for aside in (-1, 0, 1):
                    ink = OFF if ahead == 3 and aside else GREEN | BRIGHT
                    frame.dot(x + ahead * dx + aside * dy, y + ahead * dy + aside * dx, ink)

    def rider(self, frame: Frame, x: int, y: int, seat: int) -> None:
        """It grows a whole face. At rest that would leave in doubt which square it stands on."""
        x, y = min(max(x, 2), 13), min(max(y, 2), 13)
        frame.stamp(picture_at(PAWNS, seat), x - 2, y - 2, 1, PAWN_HUES[seat] | MID)
