"""Text for a grid with no display."""

from __future__ import annotations

from adafruit_display_text.bitmap_label import Label

from glowtown_hardware.font import Font


class Lettering:
    def __init__(self) -> None:
        self._label = Label(Font("grid"))

    def columns(self, text: str) -> bytes:
        """A byte a column, bit 0 on top, from the first lit column to the last."""
        if not text:
            return b""
        self._label.text = text.replace("\n", " ")
        dots = self._label.bitmap
        width = dots.width
        columns = bytearray(width)
        for x in range(width):
            column = 0
            for at in range(x + 6 * width, -1, -width):
                column += column + dots[at]
            columns[x] = column
        self._label.text = ""
        return bytes(columns).rstrip(b"\0")
