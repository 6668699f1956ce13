"""The end of a game: rings of colour burst outwards, then leave the board to be admired."""

from __future__ import annotations

from glowtown.ink import BLUE, BRIGHT, CYAN, GREEN, MAGENTA, OFF, ORANGE, RED, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.screen import Screen

_RAINBOW = (RED, ORANGE, YELLOW, GREEN, CYAN, BLUE, MAGENTA)
# A 16x16 grid has little current to spend, so it gets fewer rings, each of one die, and gaps.
_SPARSE_RAINBOW = (RED, OFF, GREEN, OFF, BLUE)
_BURST_MS = 1400
# Presses meant to hurry a table game must not dismiss its result: they have to pause first.
_RESULT_MS = 1200
_PAUSE_MS = 350


class Fireworks:
    def __init__(
        self,
        screen: Screen,
        hue: int,
        has_winner: bool,
        is_table: bool = False,
        is_silent: bool = False,
    ) -> None:
        shell = screen.shell
        self._screen = screen
        self._scrolls_result = not (shell.has_display or is_silent)
        self._hues = (hue,) * 3 if hue else _SPARSE_RAINBOW if shell.size == 16 else _RAINBOW
        self._last_radius = shell.size + len(self._hues)
        self._radius = 0
        self._deaf_for = _RESULT_MS if is_table else 0
        self._age = 0 if has_winner and not shell.reduced_motion else _BURST_MS - 1
        shell.redraw()

    @property
    def is_finished(self) -> bool:
        return self._age == _BURST_MS

    def lets_through_a_press(self) -> bool:
        if self._deaf_for:
            self._deaf_for = max(self._deaf_for, _PAUSE_MS)
        return not self._deaf_for

    def tick(self, elapsed: int) -> None:
        self._deaf_for = max(0, self._deaf_for - elapsed)
        if self.is_finished:
            return
        self._age = min(self._age + elapsed, _BURST_MS)
        radius = self._age * self._last_radius // _BURST_MS
        shell = self._screen.shell
        if radius != self._radius:
            self._radius = radius
            shell.redraw()
        if self.is_finished and self._scrolls_result:
            shell.say("  ".join(self._screen.caption()[1:]))

    def draw(self, frame: Frame) -> None:
        cells, size = frame.cells, frame.size
        half = size // 2
        for ring, hue in enumerate(self._hues):
            radius = self._radius - ring
            for across in range(max(0, radius - half + 1), min(radius + 1, half)):
                down = radius - across
                for y in (half + down, half - 1 - down):
                    middle = y * size + half
                    cells[middle + across] = cells[middle - 1 - across] = hue and hue | BRIGHT
