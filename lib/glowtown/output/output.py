"""From inks to the LED wire: animation, wiring, colour order and the current limit.

A frame is compared with the last only when a view has redrawn. In between, just the LEDs whose
ink changes level are rewritten, and nothing is allocated.

Nothing may flash more than three times a second, however fast buttons are pressed. Two large
changes may come together, but then the LEDs stand still for long enough to keep them to four a
second. A cross-fade was the other way: it would cost every frame of it some 8 ms, and a fade that
is reversed half way still flashes.
"""

from __future__ import annotations

from array import array

from glowtown.ink import AMBER, DIM, INKS, MARCH, OFF, PALE, PULSE, STYLE_MASK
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
_UNTIMED = -1
_LARGE_CHANGE_MS = 250
# As divisors. Each is a little stricter than the measure in glowtown_tools/simulator/flashing.py.
_SHARE_OF_LEDS = 5
_SWING_OF_WHITE = 50
_SWING_OF_LIGHT = 5
_NEARLY_FULL_PERCENT = 60
_ROUNDING = 2  # by which two inks that cross-fade may add up to too much
# How bright red, green and blue look, and all three together.
_BRIGHTNESS = (3, 10, 1)
_WHITE_BRIGHTNESS = 14


class Output:
    # While buttons are being pressed. The next press would often undo a small rise in gain.
    holds_gain = False

    def __init__(self, leds: Leds, frame: Frame, budget_ma: int) -> None:
        size = frame.size
        self._leds = leds
        self._cells = frame.cells
        self._shown = bytearray(size * size)
        self._size = size
        dark_ma = (size * size + getattr(leds, "hidden", 0)) * DARK_LED_MA
        # The most that all the bytes of one frame on the wire may add up to.
        self._allowance = (budget_ma - dark_ma) * 255 // FULL_CHANNEL_MA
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
        self._rung = self._top_rung = self._phase = self._light = self._unrest = 0
        self._stale = True
        self._is_due = self._just_changed = self._may_brighten = False

    def configure(self, order: array[int], colour_order: str, palette: bytes, gain: int) -> None:
        """Set the wiring, the hues and the highest gain; the next `show` rewrites every LED."""
        self._order = order
        # A white channel is the driver's affair. It only ever stands in for three equal ones.
        channels = ["RGB".index(letter) for letter in colour_order.strip("W")]
        self._brightness = [_BRIGHTNESS[channel] for channel in channels]
        hues = bytes(
            palette[at + channel] for at in range(0, _PALE_HUES, 3) for channel in channels
        )
        self._hues = hues + bytes(max(value, _PALE_WASH) for value in hues)
        self._rung = self._top_rung = sum(1 for step in GAINS if step <= gain) - 1
        # By ink: its three bytes added up at its peak, at this gain and at the next one up.
        # Each is 0 until it is first needed.
        self._costs = bytearray(INKS)
        self._higher_costs = bytearray(INKS)
        self._stale = True

    def show(self, redrawn: bool, phase: int, elapsed: int = _UNTIMED) -> None:
        """Send the frame if it differs. Given the `elapsed` time, large changes are paced."""
        self._is_due = self._is_due or redrawn
        if self._unrest:
            self._unrest = 0 if elapsed == _UNTIMED else max(0, self._unrest - elapsed)
            if self._unrest > _LARGE_CHANGE_MS:
                return
        is_due, self._is_due = self._is_due, False
        if self._stale or is_due and self._cells != self._shown:
            # The answer to a press leaves sooner if the animation waits a frame for it.
            is_answer = not (self._just_changed or self._stale or elapsed == _UNTIMED)
            if not (is_answer and self._moving):
                self._phase = phase
            changed = self._show_changes(is_answer)
            self._leds.show()
            self._weigh(changed)
            self._just_changed = True
            return
        self._just_changed = False
        if self._may_brighten and not self.holds_gain and self._brighten():
            self._phase = phase
            self._relight(self._lit)
            self._leds.show()
        elif phase != self._phase and self._moving:
            self._phase = phase
            self._relight(self._moving)
            self._leds.show()

    def _show_changes(self, is_answer: bool) -> int:
        fresh: list[int] = []
        changed = self._take_changes(fresh)
        counts, rung = self._counts, self._rung
        kept = [ink for ink in self._lit if counts[ink] and ink not in fresh]
        self._lit = kept + fresh
        self._moving = [ink for ink in self._lit if ink & STYLE_MASK >= PULSE]
        for ink in self._lit if self._stale else kept:
            self._firsts[ink] = _UNCHAINED
        if self._stale:
            self._leds.fill(0)
            fresh = self._lit
        for ink in fresh:
            self._tops[ink] = _UNKNOWN
        self._fit_gain(is_answer)
        self._relight(self._lit if self._rung != rung else fresh)
        if not is_answer:
            self._relight(self._moving)
        self._stale = False
        return changed

    def _take_changes(self, fresh: list[int]) -> int:
        """Give each changed cell its ink's last colour, or add an ink that has none to `fresh`.

        A fresh ink is chained on the way. Returns how many cells changed, leaving out those that
        were no more than faint.
        """
        shown, counts, firsts = self._shown, self._counts, self._firsts
        leds, order, colours, nexts = self._leds, self._order, self._colours, self._nexts
        cells, was, size = memoryview(self._cells), memoryview(shown), self._size
        changed = 0
        for start in range(0, len(cells), size):
            row = cells[start : start + size]
            if row != was[start : start + size]:
                cell = start
                for ink in row:
                    if ink != shown[cell]:
                        old, count = shown[cell], counts[ink]
                        counts[old] -= 1
                        counts[ink] = count + 1
                        if (ink | old) & STYLE_MASK:
                            changed += 1
                        if ink and not count:
                            fresh.append(ink)
                            firsts[ink] = _END
                        if ink in fresh:
                            led = order[cell]
                            nexts[led], firsts[ink] = firsts[ink], led
                        else:
                            leds[order[cell]] = colours[ink]
                    cell += 1
        shown[:] = self._cells
        return changed

    def _weigh(self, changed: int) -> None:
        """A change is large if it reaches many LEDs, or swings the light of the whole panel."""
        counts, colours = self._counts, self._colours
        first, second, third = self._brightness
        light = 0
        for ink in self._lit:
            colour = colours[ink]
            light += counts[ink] * (
                (colour >> 16) * first + (colour >> 8 & 255) * second + (colour & 255) * third
            )
        leds = len(self._cells)
        all_white = leds * GAINS[self._top_rung] * _WHITE_BRIGHTNESS
        swing = max(all_white // _SWING_OF_WHITE, max(light, self._light) // _SWING_OF_LIGHT)
        if changed * _SHARE_OF_LEDS >= leds or abs(light - self._light) >= swing:
            self._unrest += _LARGE_CHANGE_MS
        self._light = light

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

    def _fit_gain(self, is_answer: bool) -> None:
        """Take the highest gain at which the frame is within budget in every phase.

        A new gain rewrites every lit LED, so the answer to a press leaves a small rise for a
        later frame.
        """
        load = self._load(self._costs, self._rung)
        self._may_brighten = load <= self._allowance
        while load > self._allowance and self._rung:
            self._rung -= 1
            self._costs, self._higher_costs = bytearray(INKS), self._costs
            load = self._load(self._costs, self._rung)
        is_nearly_full = load * 100 > self._allowance * _NEARLY_FULL_PERCENT
        if self._may_brighten and not (is_answer and is_nearly_full):
            self._brighten()

    def _brighten(self) -> bool:
        """Raise the gain as far as the budget lets it, and say whether it rose."""
        self._may_brighten = False
        before = self._rung
        while self._rung < self._top_rung:
            if self._load(self._higher_costs, self._rung + 1) > self._allowance:
                break
            self._rung += 1
            self._costs, self._higher_costs = self._higher_costs, bytearray(INKS)
        return self._rung != before

    def _load(self, costs: bytearray, rung: int) -> int:
        counts, load = self._counts, 0
        for ink in self._lit:
            if not costs[ink]:
                costs[ink] = self._cost(ink, GAINS[rung])
            load += counts[ink] * costs[ink]
        # The marching inks take turns, so the LEDs of all but the commonest count as dim.
        first, second, third = counts[MARCH], counts[MARCH + 1], counts[MARCH + 2]
        resting = first + second + third - max(first, second, third)
        if resting:
            at_peak = costs[MARCH if first else MARCH + 1]
            at_rest = self._cost(AMBER | DIM, GAINS[rung]) + _ROUNDING
            load -= resting * max(0, at_peak - at_rest)
        return load

    def _cost(self, ink: int, gain: int) -> int:
        hues = self._hues
        top = gain and ((gain * PEAKS[CURVES[ink]] + 127) // 255 or 1)
        at = (ink >> 4) * 3 + (_PALE_HUES if ink & STYLE_MASK == PALE else 0)
        return (
            (top * hues[at] + 127) // 255
            + (top * hues[at + 1] + 127) // 255
            + (top * hues[at + 2] + 127) // 255
        )
