"""The lamps on a grid of any size, and a cursor."""

from __future__ import annotations

from glowtown.lights.rules import LAMPS, SIDE, Lights, lamps_in

from glowtown.compass import DX, DY
from glowtown.ink import BLUE, BRIGHT, DIM, PULSE, WHITE, YELLOW
from glowtown.keys import A, B
from glowtown.view import NO_MOVE, UNDO, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame

_LIT = YELLOW | BRIGHT
_DARK = BLUE | DIM
_CURSOR_ON_LIT = WHITE | PULSE
_CURSOR_ON_DARK = BLUE | PULSE


def draw_lamps(frame: Frame, lit: int, cursor: int, size: int) -> None:
    """In the middle of the frame's top `size` rows."""
    pitch = size // SIDE
    width = max(1, pitch - 1)
    across = pitch * (SIDE - 1) + width
    left, top = (frame.size - across) // 2, (size - across) // 2
    for lamp in range(LAMPS):
        if lit >> lamp & 1:
            ink = _CURSOR_ON_LIT if lamp == cursor else _LIT
        else:
            ink = _CURSOR_ON_DARK if lamp == cursor else _DARK
        frame.fill(left + lamp % SIDE * pitch, top + lamp // SIDE * pitch, width, width, ink)


class LightsView(View):
    rules = Lights
    game: Lights
    cursor = LAMPS // 2

    def press(self, key: int) -> int:
        if key == A:
            return self.cursor
        if key == B:
            return UNDO
        row, column = divmod(self.cursor, SIDE)
        self.cursor = (row + DY[key]) % SIDE * SIDE + (column + DX[key]) % SIDE
        self.stage.sound("step")
        return NO_MOVE

    def moved(self, move: int) -> None:
        self.cursor = move  # a computer's move too, in the attract loop
        self.stage.sound("place")

    def show_hint(self, move: int, reveal: bool) -> None:
        self.cursor = move

    def draw(self, frame: Frame) -> None:
        draw_lamps(frame, self.game.lit, self.cursor, frame.size)

    def caption(self) -> tuple[str, str, str]:
        text = self.stage.text
        return "", text("lights.lit", len(lamps_in(self.game.lit))), text("lights.keys")


VIEW = LightsView
