"""A stand-in for `microcontroller.nvm` that erases as the chips do, and can lose power."""

from __future__ import annotations

import random

ERASED = 0xFF


class PowerCut(BaseException):
    """Like the real thing, it cannot be caught by `except Exception`."""


class Flash:
    """An RP2's 4 KB sector: an assignment erases it all, unless it lands only on erased bytes.

    `always_erases` gives the other ports' behaviour. Set `steps_left` to cut the power after
    that many steps, where a step is the erase or the programming of one byte.
    """

    def __init__(self, data: bytes = b"\xff" * 4096, always_erases: bool = False) -> None:
        self.data = bytearray(data)
        self.always_erases = always_erases
        self.steps_left: int | None = None
        self.erases = 0
        self.writes = 0
        self._noise = random.Random(0)

    def __len__(self) -> int:
        return len(self.data)

    def __getitem__(self, span: slice) -> bytearray:
        return self.data[span]

    def __setitem__(self, span: slice, value: bytes) -> None:
        start, stop, step = span.indices(len(self.data))
        if step != 1:
            raise NotImplementedError("only slices with step=1 (aka None) are supported")
        if stop - start != len(value):
            raise ValueError("Slice and value different lengths.")
        self.writes += 1
        if self.always_erases or self.data[span].strip(b"\xff"):
            value = bytes(self.data[:start] + value + self.data[stop:])
            start = 0
            self._erase()
        # Programming an erased byte with 0xFF changes nothing, so a cut there is no new case.
        self._program(start, bytes(value).rstrip(b"\xff"))

    def _erase(self) -> None:
        self.erases += 1
        if self._steps_allowed(1) == 0:
            # An erase that is cut short leaves some bits of every byte raised.
            noise = self._noise.randbytes(len(self.data))
            self.data[:] = bytes(old | bits for old, bits in zip(self.data, noise, strict=True))
            raise PowerCut
        self.data[:] = bytes([ERASED]) * len(self.data)

    def _program(self, start: int, value: bytes) -> None:
        done = self._steps_allowed(len(value))
        self.data[start : start + done] = value[:done]
        if done < len(value):
            self.data[start + done] = value[done] | self._noise.getrandbits(8)
            raise PowerCut

    def _steps_allowed(self, wanted: int) -> int:
        if self.steps_left is None:
            return wanted
        allowed = min(wanted, self.steps_left)
        self.steps_left -= allowed
        return allowed
