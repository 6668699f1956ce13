"""Chains of LEDs on several pins of an RP2040 or RP2350, all sent at once in the background."""

from __future__ import annotations

from array import array

from adafruit_pixelbuf import PixelBuf
from rp2pio import StateMachine
from supervisor import ticks_ms

from glowtown_hardware.pins import pin
from glowtown_hardware.ticks import TICKS_MASK

# Sixteen cycles a bit: high for 312 ns if it is 0 and for 703 ns if it is 1, as `neopixel` sends.
_FREQUENCY = 12_800_000
_PROGRAM = (
    0x6021,  # out x, 1         waits here, low, for the next byte
    0xE301,  # set pins, 1 [3]
    0xA401,  # mov pins, x [4]
    0xE500,  # set pins, 0 [5]
)
_BYTE_US = 10
_LATCH_US = 300  # LEDs show a frame after this much silence
_WHOLE = slice(None)  # a literal [:] may allocate


class ParallelChains(PixelBuf):
    """Each pin takes an equal share of the LEDs, in order."""

    def __init__(self, count: int, order: str, names: list[str], skip: int) -> None:
        super().__init__(count, byteorder=order)
        self.hidden = skip * len(names)
        self._lead = skip * len(order)
        share = count // len(names) * len(order)
        program = array("H", _PROGRAM)
        # Each is sent from a copy. The next frame is drawn meanwhile, and a mixture of the two
        # could pass the current limit.
        self._chains = [(_machine(program, name), bytearray(self._lead + share)) for name in names]
        self._copies: list[tuple[memoryview, memoryview]] = []
        # Rounded up, and one more since a tick may be about to end.
        self._busy_ms = ((self._lead + share) * _BYTE_US + _LATCH_US + 999) // 1000 + 1
        self._sent_at = ticks_ms()
        self._was_filled = False

    def fill(self, color: int) -> None:  # type: ignore[override]
        """The next `show` waits for the wire: the program may be ending, which would cut it."""
        super().fill(color)
        self._was_filled = True

    def _transmit(self, buffer: bytearray) -> None:
        if not self._copies:  # PixelBuf shows its buffer only here, and it is always the same
            share = len(buffer) // len(self._chains)
            for at, (_, wire) in enumerate(self._chains):
                drawn = memoryview(buffer)[at * share : (at + 1) * share]
                self._copies.append((memoryview(wire)[self._lead :], drawn))
        self._wait()
        for copy, drawn in self._copies:
            copy[_WHOLE] = drawn
        for machine, wire in self._chains:
            machine.background_write(wire)
        self._sent_at = ticks_ms()
        if self._was_filled:
            self._was_filled = False
            self._wait()

    def _wait(self) -> None:
        while (ticks_ms() - self._sent_at) & TICKS_MASK < self._busy_ms:
            pass


def _machine(program: array[int], name: str) -> StateMachine:
    return StateMachine(
        program,
        _FREQUENCY,
        first_out_pin=pin(name),
        first_set_pin=pin(name),
        auto_pull=True,
        pull_threshold=8,
        out_shift_right=False,
    )
