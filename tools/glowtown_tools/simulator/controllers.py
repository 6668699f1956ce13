"""Display controllers: from the bytes on their bus to the picture on their glass."""

from collections.abc import Mapping
from typing import Any

from PIL import Image, ImageChops

# How many bytes follow each command that takes any.
_SH1106_ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1)
_SSD1306_ARGUMENTS = {**_SH1106_ARGUMENTS, 0x20: 1, 0x21: 2, 0x22: 2, 0x8D: 1}
_PAGES = 8
# Memory comes up holding noise, which shows wherever the firmware leaves it.
_NOISE = b"\x5a\xa5\x3c"


class Oled:
    """An SSD1306 or an SH1106 behind 128x64 pixels."""

    def __init__(self, wiring: Mapping[str, Any]) -> None:
        self.is_on = False
        self._rotation: int = wiring["rotation"]
        is_sh1106 = wiring["driver"] == "sh1106"
        self._arguments = _SH1106_ARGUMENTS if is_sh1106 else _SSD1306_ARGUMENTS
        self._width = 132 if is_sh1106 else 128
        self._memory = bytearray((_NOISE * self._width * _PAGES)[: self._width * _PAGES])
        self._wraps = False
        self._columns, self._pages = range(self._width), range(_PAGES)
        self._column = self._page = 0
        self._pending: list[int] = []

    def i2c_write(self, message: bytes) -> None:
        """One transfer: control bytes say whether commands or pixels follow, and how many."""
        while message:
            control = message[0]
            end = 2 if control & 0x80 else len(message)
            for byte in message[1:end]:
                (self._store if control & 0x40 else self._command)(byte)
            message = message[end:]

    def picture(self) -> Image.Image:
        glass = Image.new("1", (128, 64))
        if self.is_on:
            for page in range(_PAGES):
                start = page * self._width + (self._width - 128) // 2
                band = Image.frombytes("1", (8, 128), self._memory[start : start + 128])
                glass.paste(band.transpose(Image.Transpose.ROTATE_90), (0, page * 8))
        return glass.rotate(self._rotation).convert("RGB")

    def _command(self, byte: int) -> None:
        self._pending.append(byte)
        if len(self._pending) <= self._arguments.get(self._pending[0], 0):
            return
        command, self._pending = self._pending, []
        match command:
            case [0xAE | 0xAF as switch]:
                self.is_on = switch == 0xAF
            case [0x20, mode]:
                self._wraps = mode == 0
            case [0x21, first, last]:
                self._columns, self._column = range(first, last + 1), first
            case [0x22, first, last]:
                self._pages, self._page = range(first, last + 1), first
            case [low] if low < 0x10:
                self._column = self._column & 0xF0 | low
            case [high] if high < 0x20:
                self._column = self._column & 0x0F | (high & 0x0F) << 4
            case [page] if page & 0xF8 == 0xB0:
                self._page = page & 7

    def _store(self, byte: int) -> None:
        if self._column < self._width and self._page < _PAGES:
            self._memory[self._page * self._width + self._column] = byte
        self._column += 1
        if self._wraps and self._column not in self._columns:
            self._column = self._columns.start
            self._page = self._page + 1 if self._page + 1 in self._pages else self._pages.start


class Tft:
    """An ST7789 behind 240x320 pixels, mounted on its side."""

    def __init__(self, wiring: Mapping[str, Any]) -> None:
        self._rotation: int = wiring["rotation"]
        self._memory = Image.new("RGB", (240, 320), (_NOISE[0], _NOISE[1], _NOISE[2]))
        self._is_awake = self._shows = self._is_16_bit = self._inverts = False
        self._needs_inverting = not wiring.get("invert")
        self._command = self._left = self._top = 0
        self._width = 240

    @property
    def is_on(self) -> bool:
        return self._is_awake and self._shows

    def spi_write(self, is_data: bool, data: bytes) -> None:
        """Data must come in one run for each command, as CircuitPython sends it."""
        if not is_data:
            for self._command in data:  # noqa: B020
                if self._command in (0x01, 0x10, 0x11):
                    self._is_awake = self._command == 0x11
                if self._command in (0x01, 0x20, 0x21):
                    self._inverts = self._command == 0x21
                if self._command in (0x01, 0x28, 0x29):
                    self._shows = self._command == 0x29
        elif self._command == 0x3A:
            self._is_16_bit = data == b"\x55"
        elif self._command == 0x2A:
            self._left = int.from_bytes(data[:2])
            self._width = int.from_bytes(data[2:4]) - self._left + 1
        elif self._command == 0x2B:
            self._top = int.from_bytes(data[:2])
        elif self._command == 0x2C and self._is_16_bit:
            swapped = bytearray(data)
            swapped[::2], swapped[1::2] = data[1::2], data[::2]
            size = (self._width, len(data) // 2 // self._width)
            pixels = Image.frombytes("RGB", size, swapped, "raw", "BGR;16")
            self._memory.paste(pixels, (self._left, self._top))

    def picture(self) -> Image.Image:
        if not self.is_on:
            return Image.new("RGB", (320, 240))
        glass = self._memory.rotate(self._rotation, expand=True)
        return glass if self._inverts == self._needs_inverting else ImageChops.invert(glass)


def controller(wiring: Mapping[str, Any]) -> Oled | Tft:
    """The controller that a profile's [display] table names, as at power-on."""
    return Tft(wiring) if wiring["driver"] == "st7789" else Oled(wiring)
