"""The end of a game: rockets burst, and then leave the board to be admired.

Every spark's place is worked out from the time, so that a display takes no heap of its own.
"""

from __future__ import annotations

from glowtown.ink import BLUE, BRIGHT, GREEN, MAGENTA, ORANGE, RED, YELLOW
from glowtown.view import NO_FIREWORKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.screen import Screen

_ROCKETS = 3
_FIRST_BURST = 2  # in steps
_STEPS_APART = 11
_STEP_MS = 70
_SHOW_MS = 2730
_CLIMB_STEPS = 4
# How far the sparks have flown on each step of a burst, in sixty-fourths of the grid.
_REACH = b"\x0c\x0f\x12\x14\x16\x18\x19\x1a\x1b\x1c\x1c\x1c\x1c\x1c\x1c"
_GOLDEN_STEPS = 8
_SINES = b"\x00\x04\x08\x0b\x0e\x0f\x10"  # of every 15 degrees, in sixteenths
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
        self._hue = hue
        self._age = 0 if has_winner and not shell.reduced_motion else _SHOW_MS - 1
        # Presses are ignored for this long, and then until none has come for `pause` ms.
        self.deaf_for = _RESULT_MS if is_table else 0
        self.pause = _PAUSE_MS
        shell.redraw()

    @property
    def is_finished(self) -> bool:
        return self._age == _SHOW_MS

    def lets_through_a_press(self) -> bool:
        if self.deaf_for:
            self.deaf_for = max(self.deaf_for, self.pause)
        return not self.deaf_for

    def tick(self, elapsed: int) -> None:
        self.deaf_for = max(0, self.deaf_for - elapsed)
        if self.is_finished:
            return
        step = self._age // _STEP_MS
        self._age = min(self._age + elapsed, _SHOW_MS)
        shell = self._screen.shell
        if step != self._age // _STEP_MS:
            shell.redraw()
        if self.is_finished and self._scrolls_result:
            shell.say("  ".join(self._screen.caption()[1:]))

    def draw(self, frame: Frame) -> bool:
        """False once they are over, or if there are none."""
        if self._age >= _SHOW_MS - 1 or self._hue == NO_FIREWORKS:
            return False
        size = frame.size
        for rocket in range(_ROCKETS):
            step = self._age // _STEP_MS - _FIRST_BURST - rocket * _STEPS_APART
            x, y = size * (3 + rocket % 2 * 2) // 8, size * 3 // 8
            if -_CLIMB_STEPS <= step < 0:
                y -= step * (size - y) // (_CLIMB_STEPS + 1)
                frame.fill(x, y, 1, size // 4, YELLOW | BRIGHT)
            elif 0 <= step < len(_REACH):
                hue, heart = (RED, BLUE, MAGENTA)[rocket], GREEN if rocket % 2 else BLUE
                _draw_burst(frame, x, y, self._hue or hue, self._hue or heart, step)
        return True


def _draw_burst(frame: Frame, x: int, y: int, hue: int, heart: int, step: int) -> None:
    """Rays with golden tips, which burn down to sparks and fall."""
    cells, size = frame.cells, frame.size
    reach = _REACH[step] * size // 4  # in sixteenths of an LED
    for angle in range(0, len(_SINES), 3 - size // 16):
        # Each ray ages at its own time: `Output` holds back a picture that changes all at once.
        age = step + angle % 3
        middle = y + max(0, age - _GOLDEN_STEPS) ** 2 * size // 256
        ink = (YELLOW if age < _GOLDEN_STEPS else ORANGE) | BRIGHT
        for behind in range(min(len(_REACH) - age, _GOLDEN_STEPS) * size // 40 + 1):
            radius = max(0, reach - 16 * behind)
            across = (radius * _SINES[angle] + 128) >> 8
            down = (radius * _SINES[-1 - angle] + 128) >> 8
            for row in (middle - down, middle + down):
                for column in (x - across, x + across):
                    if 0 <= row < size and 0 <= column < size:
                        cells[row * size + column] = ink
            ink = (hue if behind < 2 else heart) | BRIGHT
