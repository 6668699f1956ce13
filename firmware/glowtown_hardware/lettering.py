"""Text for a grid with no display."""

from __future__ import annotations

import adafruit_display_text
from adafruit_display_text.bitmap_label import Label

from glowtown_hardware.font import Font

# The shell wraps text itself, and these two hold over a kilobyte of heap.
adafruit_display_text.wrap_text_to_lines = adafruit_display_text.wrap_text_to_pixels = None


class Lettering:
    """A label takes nearly 2 ms a character, so it sets each one only the first time."""

    def __init__(self) -> None:
        self._font = font = Font("grid")
        self._label = Label(font)
        self._columns = bytearray(font.strip.width)
        self._known = " "

    def columns(self, text: str) -> bytes:
        """A byte a column, bit 0 on top, up to the last lit column."""
        font = self._font
        self._learn("".join({new for new in text if new >= " " and new not in self._known}))
        columns = bytearray()
        for character in text:
            tile = font.tile(character)
            start = tile * font.width
            columns += self._columns[start : start + font.advance(tile) - 1]
            columns.append(0)
        return bytes(columns).rstrip(b"\0")

    def _learn(self, characters: str) -> None:
        if not characters:
            return
        font = self._font
        self._label.text = characters
        dots = self._label.bitmap
        width = dots.width
        left = 0
        for character in characters:
            tile = font.tile(character)
            for x in range(font.advance(tile) - 1):
                column = 0
                for at in range(left + x + 6 * width, -1, -width):
                    column += column + dots[at]
                self._columns[tile * font.width + x] = column
            left += font.advance(tile)
        self._known += characters
        self._label.text = ""
