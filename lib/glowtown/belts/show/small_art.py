"""Floors whose squares are too small for an arrow: 8x8, and 16x16 beside a tray of dice."""

from __future__ import annotations

from glowtown.belts.show.board_art import Board
from glowtown.belts.show.dice_art import PIPS
from glowtown.belts.show.token_art import KIND_SHIFT, TOKEN_HUES, WAY_HUES
from glowtown.belts.travel import HEADINGS
from glowtown.compass import DX, DY, SIDE, SQUARES
from glowtown.ink import BLUE, BRIGHT, CYAN, DIM, FAINT, MID, OFF, PULSE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.travel import Floor
    from glowtown.frame import Frame

# The tray runs along the foot and then up the side.
_TRAY = ((0, 13), (4, 13), (8, 13), (13, 13), (13, 9), (13, 5), (13, 1))
_LETTER_B = b"##.\n#.#\n##.\n#.#\n##."


class SmallBoard(Board):
    """An LED a square, inside a wall."""

    centres = b"\1\2\3\4\5\6"
    lanes = ((0, 0),)
    far_wall = 7
    ring = b"#"
    corners = b"."
    finish = b"Gg\ngg"
    faces = (b"#",) * 4
    chequer = BLUE | FAINT

    def ground(self, frame: Frame, floor: Floor) -> None:
        if self.centres[0]:
            frame.fill(0, 0, 8, 8, BLUE | DIM)
            frame.fill(1, 1, SIDE, SIDE, OFF)
        for square in range(SQUARES):
            if (square + square // SIDE) % 2:
                self.fill(frame, square, self.chequer)

    def token(self, frame: Frame, square: int, token: int, style: int) -> None:
        self.fill(frame, square, TOKEN_HUES[token >> KIND_SHIFT] | (DIM if style == MID else style))

    def gates(self, frame: Frame, square: int, ways: int) -> None:
        """Beside the landing, where there is room."""
        x, y = self.centre(square)
        for way in HEADINGS[ways] if len(self.lanes) > 1 else b"":
            dx, dy = DX[way], DY[way]
            left, top = x + dx + (dx > 0), y + dy + (dy > 0)
            frame.fill(left, top, 1 if dx else 2, 1 if dy else 2, WAY_HUES[way] | MID)

    def behind(self, x: int, y: int, place: int) -> tuple[int, int]:
        """One LED has no room, but the wall beside it has."""
        return (0, y + (0, -1, 1)[place - 1]) if x == 1 else (x, y)


class TrayBoard(SmallBoard):
    """12x12 of a 16x16 grid, which leaves room for a puzzle's dice where there is no display."""

    centres = b"\0\2\4\6\x08\x0a"
    lanes = ((0, 0), (1, 0))  # type: ignore[assignment]
    far_wall = 11
    ring = b"##\n##"
    corners = b".#\n#."
    finish = b"WG\nGW"
    faces = (b"##\n##",) * 4
    chequer = BLUE | DIM


def draw_tray(frame: Frame, rolls: list[int], chosen: int) -> None:
    """The dice, and where they leave room the button that looks at the floor."""
    if len(rolls) < SIDE:
        frame.stamp(_LETTER_B, 13, 0, 1, BLUE | PULSE)
    first = max(0, chosen + 1 - len(_TRAY))
    for index in range(first, min(len(rolls), first + len(_TRAY))):
        x, y = _TRAY[index - first]
        frame.fill(x, y, 3, 3, CYAN | FAINT if index == chosen else WHITE | FAINT)
        for pip in PIPS[rolls[index]]:
            frame.dot(x + pip % 3, y + pip // 3, CYAN | BRIGHT if index == chosen else WHITE | MID)
