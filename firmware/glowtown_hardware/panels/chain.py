"""One chain of LEDs that has a white channel, or starts with hidden LEDs."""

from __future__ import annotations

import digitalio
from adafruit_pixelbuf import PixelBuf
from neopixel_write import neopixel_write

from glowtown_hardware.pins import pin


class Chain(PixelBuf):
    def __init__(self, count: int, order: str, name: str, skip: int) -> None:
        super().__init__(count, byteorder=order, header=bytearray(skip * len(order)))
        self.hidden = skip
        self._pin = digitalio.DigitalInOut(pin(name))
        self._pin.switch_to_output()

    def _transmit(self, buffer: bytearray) -> None:
        neopixel_write(self._pin, buffer)
