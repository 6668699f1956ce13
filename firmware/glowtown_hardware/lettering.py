"""Text for a grid with no display."""

from __future__ import annotations

from glowtown_hardware import labels
from glowtown_hardware.font import Font

_LETTERS_A_LABEL = 32


class Lettering:
    """A label sets the whole font once, and its dots are kept as columns."""

    def __init__(self) -> None:
        self._learn(Font("grid"))

    def columns(self, text: str) -> bytes:
        """A byte a column, bit 0 on top, up to the last lit column."""
        font = self._font.for_text(text)
        if font is not self._font:
            self._learn(font)
        columns = bytearray()
        for character in text:
            tile = font.tile(character)
            start = tile * font.width
            columns += self._columns[start : start + font.advance(tile) - 1]
            columns.append(0)
        return bytes(columns).rstrip(b"\0")

    def _learn(self, font: Font) -> None:
        from adafruit_display_text.bitmap_label import Label

        self._font = font
        self._columns = bytearray(font.strip.width)
        label = Label(font)
        letters = font.letters()
        for first in range(0, len(letters), _LETTERS_A_LABEL):
            label.text = some = letters[first : first + _LETTERS_A_LABEL]
            dots, left = label.bitmap, 0
            width = dots.width
            for tile in range(first, first + len(some)):
                for x in range(font.advance(tile) - 1):
                    column = 0
                    for at in range(left + x + (font.height - 1) * width, -1, -width):
                        column += column + dots[at]
                    self._columns[tile * font.width + x] = column
                left += font.advance(tile)
        labels.unload()
