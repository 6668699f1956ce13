"""The gamepad's chip, and the I2C bus that it is on. Either may come and go.

`adafruit_seesaw` would hold 7 KB of heap and allocate on every read.
"""

from __future__ import annotations

import errno

import busio

from glowtown_hardware.pins import pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# Registers. A button's pin reads low while it is pressed.
LEVELS = b"\x01\x04"
CHANGED = b"\x01\x0a"  # the pins that have changed since either of these two was read
STICK_X = b"\x09\x15"  # from 0 on the right to 1023 on the left
STICK_Y = b"\x09\x16"  # from 0 at the top to 1023 at the bottom
# Commands: a register, then a bit for the pin of each of the six buttons.
PULL_UP_BUTTONS = b"\x01\x0b\x00\x01\x00\x67"
WATCH_BUTTONS = b"\x01\x08\x00\x01\x00\x67"


class Seesaw:
    def __init__(self, wiring: dict[str, Any]) -> None:
        self._scl, self._sda = pin(wiring["scl"]), pin(wiring["sda"])
        self._address: int = wiring["address"]
        self._i2c: busio.I2C | None = None
        self._pins, self._axis = bytearray(4), bytearray(2)

    def open_bus(self) -> busio.I2C:
        if self._i2c is None:
            try:
                self._i2c = busio.I2C(self._scl, self._sda, frequency=400_000)
            except RuntimeError:  # no pull-ups: they are on the modules
                raise OSError(errno.ENODEV) from None
        return self._i2c

    def ask(self, message: bytes) -> int:
        """Give a command, or read a register. Raises OSError when nothing answers."""
        i2c = self._i2c or self.open_bus()
        i2c.try_lock()  # nothing here runs in the background, so it is free
        try:
            # The chip acts on the stop after a write, and holds the clock until it can answer.
            i2c.writeto(self._address, message)
            if len(message) > 2:
                return 0
            reply = self._axis if message[0] == STICK_X[0] else self._pins
            i2c.readfrom_into(self._address, reply)
            if reply[0] > 3:  # no value is so large: it was unplugged as it answered
                raise OSError(errno.ENODEV)
            return int.from_bytes(reply, "big")
        except OSError as error:
            if error.errno != errno.ENODEV:
                # A stuck line costs a second each time, but opening the bus finds it at once.
                self._i2c = None
            raise
        finally:
            i2c.unlock()
            if self._i2c is None:
                i2c.deinit()
