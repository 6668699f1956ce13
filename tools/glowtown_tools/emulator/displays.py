"""Display controllers: each turns the bytes on its bus into the picture on its glass."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from PIL import Image, ImageChops

from glowtown_tools.emulator.pico import Signal

_IS_DATA = 0x40  # bits of an I2C control byte
_ONE_BYTE_FOLLOWS = 0x80
# The OLED commands that take arguments, and how many.
_ARGUMENTS = {0x21: 2, 0x22: 2} | dict.fromkeys(b"\x20\x81\x8d\xa8\xad\xd3\xd5\xd9\xda\xdb", 1)


class Oled:
    """An SSD1306, written through a window, or an SH1106, written a page at a time."""

    WIDTH, HEIGHT, RAM_WIDTH = 128, 64, 132

    def __init__(self, driver: str, rotation: int) -> None:
        self._has_window = driver == "ssd1306"
        self._rotation = rotation
        self._ram = bytearray(self.RAM_WIDTH * self.HEIGHT // 8)
        self._command: list[int] = []
        self._columns, self._pages = range(self.WIDTH), range(self.HEIGHT // 8)
        self._column = self._page = 0
        self._is_on = False

    def hear(self, signal: Signal) -> None:
        message = signal.data
        while message:
            control = message[0]
            end = 2 if control & _ONE_BYTE_FOLLOWS else len(message)
            for byte in message[1:end]:
                (self._store if control & _IS_DATA else self._obey)(byte)
            message = message[end:]

    def image(self) -> Image.Image:
        glass = Image.new("1", (self.WIDTH, self.HEIGHT))
        if self._is_on:
            left = 0 if self._has_window else (self.RAM_WIDTH - self.WIDTH) // 2
            glass.putdata(
                [
                    self._ram[y // 8 * self.RAM_WIDTH + left + x] >> y % 8 & 1
                    for y in range(self.HEIGHT)
                    for x in range(self.WIDTH)
                ]
            )
        return glass.convert("RGB").rotate(self._rotation)

    def _obey(self, byte: int) -> None:
        self._command.append(byte)
        code, *arguments = self._command
        if len(arguments) < _ARGUMENTS.get(code, 0):
            return
        self._command = []
        if code in (0xAE, 0xAF):
            self._is_on = code == 0xAF
        elif code == 0x21:
            self._column, self._columns = arguments[0], range(arguments[0], arguments[1] + 1)
        elif code == 0x22:
            self._page, self._pages = arguments[0], range(arguments[0], arguments[1] + 1)
        elif code < 0x10:
            self._column = self._column & 0xF0 | code
        elif code < 0x20:
            self._column = self._column & 0x0F | (code & 0x0F) << 4
        elif 0xB0 <= code < 0xB8:
            self._page = code & 7

    def _store(self, byte: int) -> None:
        if self._column < self.RAM_WIDTH:
            self._ram[self._page * self.RAM_WIDTH + self._column] = byte
        self._column += 1
        if self._has_window and self._column not in self._columns:
            self._column = self._columns.start
            self._page = self._page + 1 if self._page + 1 in self._pages else self._pages.start


class Tft:
    """An ST7789 of 240x320 in 16-bit colour, whose glass shows true colours when inverted."""

    SIZE = (240, 320)

    def __init__(self, rotation: int) -> None:
        self._rotation = rotation
        self._ram = Image.new("RGB", self.SIZE)
        self._command = 0
        self._data = b""
        self._columns = self._rows = range(0)
        self._is_on = self._is_inverted = False

    def hear(self, signal: Signal) -> None:
        if signal.kind == "spi_data":
            self._data += signal.data
            self._take_data()
            return
        self._command, self._data = signal.data[-1], b""
        if self._command in (0x28, 0x29):
            self._is_on = self._command == 0x29
        elif self._command in (0x20, 0x21):
            self._is_inverted = self._command == 0x21

    def image(self) -> Image.Image:
        glass = self._ram if self._is_inverted else ImageChops.invert(self._ram)
        if not self._is_on:
            glass = Image.new("RGB", self.SIZE)
        return glass.rotate(self._rotation, expand=True)

    def _take_data(self) -> None:
        data = self._data
        if self._command in (0x2A, 0x2B) and len(data) == 4:
            span = range(int.from_bytes(data[:2]), int.from_bytes(data[2:]) + 1)
            if self._command == 0x2A:
                self._columns = span
            else:
                self._rows = span
        elif self._command == 0x2C and len(data) == 2 * len(self._columns) * len(self._rows):
            low_byte_first = bytearray(data)
            low_byte_first[::2], low_byte_first[1::2] = data[1::2], data[::2]
            size = (len(self._columns), len(self._rows))
            patch = Image.frombytes("RGB", size, bytes(low_byte_first), "raw", "BGR;16")
            self._ram.paste(patch, (self._columns.start, self._rows.start))


def display_for(wiring: Mapping[str, Any] | None) -> Oled | Tft | None:
    """The controller that a profile's [display] table names, just after power-on."""
    if wiring is None:
        return None
    if wiring["driver"] == "st7789":
        return Tft(wiring["rotation"])
    return Oled(wiring["driver"], wiring["rotation"])
