"""From inks to the LED wire: animation, wiring, colour order and the current limit.

A frame is compared with the last only when a view has redrawn. In between, just the LEDs whose
ink moves are rewritten, and nothing is allocated.
"""

from __future__ import annotations

from array import array

from glowtown.ink import INKS, PALE, PULSE, STYLE_MASK
from glowtown.shell.shades import PEAKS, PHASES, WAVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.shell.board import Leds

DARK_LED_MA = 1
FULL_CHANNEL_MA = 20
# The value of a bright ink's strongest channel. Small steps keep a change of gain unobtrusive.
GAINS = bytes((0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 21, 24, 28, 32, 36, 42, 48, 56, 64))
_PALE_WASH = 90


class Output:
    def __init__(self, leds: Leds, frame: Frame, budget_ma: int) -> None:
        size = frame.size
        self._leds = leds
        self._cells = frame.cells
        self._size = size
        self._shown = bytearray(size * size)
        self._rows = [
            (memoryview(frame.cells)[at : at + size], memoryview(self._shown)[at : at + size], at)
            for at in range(0, size * size, size)
        ]
        # The most that all the bytes of one frame on the wire may add up to.
        self._allowance = (budget_ma - size * size * DARK_LED_MA) * 255 // FULL_CHANNEL_MA
        self._counts = array("H", bytes(2 * INKS))
        self._counts[0] = size * size
        self._colours = [0] * INKS
        self._lit: list[int] = []
        self._moving: list[tuple[int, bytes]] = []
        self._rung = self._top_rung = 0
        self._phase = 0
        self._stale = True

    def configure(self, order: array[int], colour_order: str, palette: bytes, gain: int) -> None:
        """Set the wiring, the hues and the highest gain; the next `show` rewrites every LED."""
        self._order = order
        channels = ["RGB".index(letter) for letter in colour_order]
        self._hues = bytes(
            palette[hue + channel] for hue in range(0, len(palette), 3) for channel in channels
        )
        self._rung = self._top_rung = sum(1 for step in GAINS if step <= gain) - 1
        self._stale = True

    def show(self, redrawn: bool, phase: int) -> None:
        if self._stale or redrawn and self._cells != self._shown:
            self._phase = phase
            self._show_changes()
        elif phase != self._phase and self._moving:
            self._phase = phase
            self._animate()
        else:
            return
        self._leds.show()

    def _show_changes(self) -> None:
        changed = self._take_changes()
        counts = self._counts
        self._lit = [ink for ink in range(1, INKS) if counts[ink]]
        self._moving = [(ink, bytes((ink,))) for ink in self._lit if ink & STYLE_MASK >= PULSE]
        if self._fit_gain() or self._stale:
            self._stale = False
            changed = range(len(self._shown))
        else:
            self._animate()
        colours = self._colours
        for ink in self._lit:
            colours[ink] = self._colour(ink, self._level(ink))
        leds, order, shown = self._leds, self._order, self._shown
        for cell in changed:
            leds[order[cell]] = colours[shown[cell]]

    def _take_changes(self) -> list[int] | range:
        cells, shown, counts = self._cells, self._shown, self._counts
        changed = []
        for row, shown_row, first in self._rows:
            if row != shown_row:
                for cell in range(first, first + self._size):
                    if cells[cell] != shown[cell]:
                        counts[shown[cell]] -= 1
                        counts[cells[cell]] += 1
                        changed.append(cell)
        shown[:] = cells
        return changed

    def _animate(self) -> None:
        leds, order, shown, colours = self._leds, self._order, self._shown, self._colours
        for ink, needle in self._moving:
            colour = self._colour(ink, self._level(ink))
            if colour != colours[ink]:
                colours[ink] = colour
                cell = shown.find(needle)
                while cell >= 0:
                    leds[order[cell]] = colour
                    cell = shown.find(needle, cell + 1)

    def _fit_gain(self) -> bool:
        """Take the highest gain at which the frame is within budget with every ink at its peak."""
        before = self._rung
        while self._rung < self._top_rung and self._fits():
            self._rung += 1
        while self._rung and not self._fits():
            self._rung -= 1
        return self._rung != before

    def _fits(self) -> bool:
        load = 0
        for ink in self._lit:
            colour = self._colour(ink, PEAKS[ink & STYLE_MASK])
            load += ((colour >> 16) + (colour >> 8 & 255) + (colour & 255)) * self._counts[ink]
        return load <= self._allowance

    def _level(self, ink: int) -> int:
        style = ink & STYLE_MASK
        return PEAKS[style] if style < PULSE else WAVES[(style - PULSE) * PHASES + self._phase]

    def _colour(self, ink: int, level: int) -> int:
        gain = GAINS[self._rung]
        if not level or not gain:
            return 0
        # The limit may dim an ink, but never puts it out.
        top = (gain * level + 127) // 255 or 1
        hues = self._hues
        at = (ink >> 4) * 3
        first, second, third = hues[at], hues[at + 1], hues[at + 2]
        if ink & STYLE_MASK == PALE:
            first = max(first, _PALE_WASH)
            second = max(second, _PALE_WASH)
            third = max(third, _PALE_WASH)
        return (
            (top * first + 127) // 255 << 16
            | (top * second + 127) // 255 << 8
            | (top * third + 127) // 255
        )
