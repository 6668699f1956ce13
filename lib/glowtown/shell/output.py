"""From inks to the LED wire: animation, wiring, colour order and the current limit.

A frame is compared with the last only when a view has redrawn. In between, just the LEDs whose
ink changes level are rewritten, and nothing is allocated.
"""

from __future__ import annotations

from array import array

from glowtown.ink import INKS, OFF, PALE, PULSE, STYLE_MASK
from glowtown.shell.shades import LEVELS, PEAKS, PHASES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from glowtown.frame import Frame
    from glowtown.shell.board import Leds

DARK_LED_MA = 1
FULL_CHANNEL_MA = 20
# The value of a bright ink's strongest channel. Small steps keep a change of gain unobtrusive.
GAINS = bytes((0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 21, 24, 28, 32, 36, 42, 48, 56, 64))
_PALE_WASH = 90
_UNKNOWN = 255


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
        # By ink: how many LEDs have it, its strongest channel's value, and its three bytes.
        self._counts = array("H", bytes(2 * INKS))
        self._counts[OFF] = size * size
        self._tops = bytearray(INKS)
        self._colours = [0] * INKS
        self._lit: list[int] = []
        self._moving: list[int] = []
        self._needle = bytearray(1)
        self._rung = self._top_rung = self._phase = 0
        self._stale = True

    def configure(self, order: array[int], colour_order: str, palette: bytes, gain: int) -> None:
        """Set the wiring, the hues and the highest gain; the next `show` rewrites every LED."""
        self._order = order
        channels = ["RGB".index(letter) for letter in colour_order]
        hues = [[palette[at + channel] for channel in channels] for at in range(0, 27, 3)]
        self._hues = [bytes(hue) for hue in hues]
        self._pale_hues = [bytes(max(value, _PALE_WASH) for value in hue) for hue in hues]
        self._rung = self._top_rung = sum(1 for step in GAINS if step <= gain) - 1
        self._stale = True

    def show(self, redrawn: bool, phase: int) -> None:
        if self._stale or redrawn and self._cells != self._shown:
            self._phase = phase
            self._show_changes()
        elif phase != self._phase and self._moving:
            self._phase = phase
            self._relight(self._moving)
        else:
            return
        self._leds.show()

    def _show_changes(self) -> None:
        fresh = self._take_changes()
        counts, tops = self._counts, self._tops
        self._lit = [ink for ink in self._lit if counts[ink] and ink not in fresh] + list(fresh)
        self._moving = [ink for ink in self._lit if ink & STYLE_MASK >= PULSE]
        before = self._rung
        self._fit_gain()
        if self._stale:
            self._leds.fill(0)
        for ink in self._lit if self._stale else fresh:
            tops[ink] = _UNKNOWN
        if self._stale or self._rung != before:
            self._relight(self._lit)
        else:
            self._relight(self._moving)
            self._relight(fresh)
        self._stale = False

    def _take_changes(self) -> set[int]:
        """Give each changed cell its ink's last colour. Returns the inks that have none yet."""
        shown, counts = self._shown, self._counts
        leds, order, colours = self._leds, self._order, self._colours
        fresh = set()
        for row, shown_row, cell in self._rows:
            if row != shown_row:
                for ink in row:
                    if ink != shown[cell]:
                        counts[shown[cell]] -= 1
                        count = counts[ink]
                        counts[ink] = count + 1
                        if ink and not count:
                            fresh.add(ink)
                        if ink not in fresh:
                            leds[order[cell]] = colours[ink]
                    cell += 1
        shown[:] = self._cells
        return fresh

    def _relight(self, inks: Iterable[int]) -> None:
        """Rewrite the LEDs of each of `inks` whose level is no longer what was last sent."""
        # Three at a time: a longer assignment would allocate a tuple.
        leds, order, tops = self._leds, self._order, self._tops
        needle = self._needle
        shown, phase, gain = self._shown, self._phase, GAINS[self._rung]
        for ink in inks:
            top = gain * LEVELS[(ink & STYLE_MASK) * PHASES + phase]
            # The limit may dim an ink, but never puts it out.
            top = top and ((top + 127) // 255 or 1)
            if top == tops[ink]:
                continue
            tops[ink] = top
            hue = (self._pale_hues if ink & STYLE_MASK == PALE else self._hues)[ink >> 4]
            colour = 0
            for value in hue:
                colour = colour << 8 | (top * value + 127) // 255
            self._colours[ink] = colour
            needle[0] = ink
            cell = -1
            for _ in range(self._counts[ink]):
                cell = shown.find(needle, cell + 1)
                leds[order[cell]] = colour

    def _fit_gain(self) -> None:
        """Take the highest gain at which the frame is within budget with every ink at its peak."""
        rung = self._rung
        while rung < self._top_rung and self._fits(GAINS[rung + 1]):
            rung += 1
        if rung == self._rung:
            while rung and not self._fits(GAINS[rung]):
                rung -= 1
        self._rung = rung

    def _fits(self, gain: int) -> bool:
        counts = self._counts
        room = self._allowance
        for ink in self._lit:
            style = ink & STYLE_MASK
            top = (gain * PEAKS[style] + 127) // 255 or 1
            a, b, c = (self._pale_hues if style == PALE else self._hues)[ink >> 4]
            load = (top * a + 127) // 255 + (top * b + 127) // 255 + (top * c + 127) // 255
            room -= load * counts[ink]
        return room >= 0
