"""From inks to the LED wire: animation, wiring, colour order and the current limit.

A frame is compared with the last only when a view has redrawn. In between, just the LEDs whose
ink changes level are rewritten, and nothing is allocated.
"""

from __future__ import annotations

from array import array

from glowtown.ink import INKS, OFF, PALE, PULSE, STYLE_MASK
from glowtown.output.shades import CURVES, DELAYS, LEVELS, PEAKS, PHASES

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
_PALE_HUES = 3 * (INKS >> 4)  # where they start in the table of hues, after the plain ones
_UNKNOWN = 255
_END = 0xFFFF
_UNCHAINED = 0xFFFE


def _rows_of(cells: bytearray, size: int) -> list[memoryview]:
    return [memoryview(cells)[at : at + size] for at in range(0, len(cells), size)]


class Output:
    def __init__(self, leds: Leds, frame: Frame, budget_ma: int) -> None:
        size = frame.size
        self._leds = leds
        self._cells = frame.cells
        self._shown = bytearray(size * size)
        self._rows = _rows_of(frame.cells, size)
        self._shown_rows = _rows_of(self._shown, size)
        # The most that all the bytes of one frame on the wire may add up to.
        self._allowance = (budget_ma - size * size * DARK_LED_MA) * 255 // FULL_CHANNEL_MA
        # By ink: how many LEDs have it, its strongest channel's value, and its three bytes.
        self._counts = array("H", bytes(2 * INKS))
        self._counts[OFF] = size * size
        self._tops = bytearray(INKS)
        self._colours = [0] * INKS
        # The LEDs of each ink as a chain: its first, and for each LED the next.
        self._firsts = array("H", bytes(2 * INKS))
        self._nexts = array("H", bytes(2 * size * size))
        self._lit: list[int] = []
        self._moving: list[int] = []
        self._needle = bytearray(1)
        self._rung = self._top_rung = self._phase = 0
        self._stale = True

    def configure(self, order: array[int], colour_order: str, palette: bytes, gain: int) -> None:
        """Set the wiring, the hues and the highest gain; the next `show` rewrites every LED."""
        self._order = order
        channels = ["RGB".index(letter) for letter in colour_order]
        hues = bytes(
            palette[at + channel] for at in range(0, _PALE_HUES, 3) for channel in channels
        )
        self._hues = hues + bytes(max(value, _PALE_WASH) for value in hues)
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
        counts = self._counts
        self._lit = [ink for ink in self._lit if counts[ink] and ink not in fresh] + list(fresh)
        self._moving = [ink for ink in self._lit if ink & STYLE_MASK >= PULSE]
        before = self._rung
        self._fit_gain()
        if self._stale:
            self._leds.fill(0)
        for ink in self._lit if self._stale else fresh:
            self._tops[ink] = _UNKNOWN
            self._firsts[ink] = _UNCHAINED
        if self._stale or self._rung != before:
            self._relight(self._lit)
        else:
            self._relight(self._moving)
            self._relight(fresh)
        self._stale = False

    def _take_changes(self) -> set[int]:
        """Give each changed cell its ink's last colour. Returns the inks that have none yet."""
        shown, counts, firsts = self._shown, self._counts, self._firsts
        leds, order, colours = self._leds, self._order, self._colours
        fresh = set()
        for y, row in enumerate(self._rows):
            if row != self._shown_rows[y]:
                cell = y * len(row)
                for ink in row:
                    if ink != shown[cell]:
                        old, count = shown[cell], counts[ink]
                        counts[old] -= 1
                        counts[ink] = count + 1
                        firsts[old] = firsts[ink] = _UNCHAINED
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
        leds, nexts, tops = self._leds, self._nexts, self._tops
        hues, phase, gain = self._hues, self._phase, GAINS[self._rung]
        for ink in inks:
            style = ink & STYLE_MASK
            top = gain * LEVELS[CURVES[ink] * PHASES + (phase - DELAYS[ink]) % PHASES]
            # The limit may dim an ink, but never puts it out.
            top = top and ((top + 127) // 255 or 1)
            if top == tops[ink]:
                continue
            tops[ink] = top
            at = (ink >> 4) * 3 + (_PALE_HUES if style == PALE else 0)
            self._colours[ink] = colour = (
                (top * hues[at] + 127) // 255 << 16
                | (top * hues[at + 1] + 127) // 255 << 8
                | (top * hues[at + 2] + 127) // 255
            )
            if self._firsts[ink] == _UNCHAINED:
                self._chain(ink)
            led = self._firsts[ink]
            while led != _END:
                leds[led] = colour
                led = nexts[led]

    def _chain(self, ink: int) -> None:
        shown, order, nexts = self._shown, self._order, self._nexts
        needle = self._needle
        needle[0] = ink
        cell, first = -1, _END
        for _ in range(self._counts[ink]):
            cell = shown.find(needle, cell + 1)
            led = order[cell]
            nexts[led] = first
            first = led
        self._firsts[ink] = first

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
        counts, hues = self._counts, self._hues
        room = self._allowance
        for ink in self._lit:
            style = ink & STYLE_MASK
            top = (gain * PEAKS[CURVES[ink]] + 127) // 255 or 1
            at = (ink >> 4) * 3 + (_PALE_HUES if style == PALE else 0)
            room -= counts[ink] * (
                (top * hues[at] + 127) // 255
                + (top * hues[at + 1] + 127) // 255
                + (top * hues[at + 2] + 127) // 255
            )
        return room >= 0
