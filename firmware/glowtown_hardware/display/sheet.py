"""Tiles for the display. glowtown_tools/build/sheets.py writes the files, and explains them."""

from __future__ import annotations

import bitmaptools
import displayio

from glowtown.ink import BRIGHT, OFF


class Sheet:
    def __init__(self, name: str, in_colour: bool) -> None:
        """`name` is "GAME/NAME"."""
        with open("/lib/glowtown/" + name.replace("/", "/sheets/") + ".bin", "rb") as file:
            self.width, self.height, count, plain_values, colours = file.read(5)
            self.inks = file.read(colours)
            width = self.width * count
            values, bits = plain_values, plain_values - 1
            if in_colour:
                file.seek((width * bits + 7) // 8 * self.height, 1)
                values, bits = colours + 1, 8
            self.strip = displayio.Bitmap(width, self.height, values)
            bitmaptools.readinto(self.strip, file, bits)

    def tile(self, cell: int) -> int:
        return cell


class Bar(Sheet):
    """One solid tile."""

    def __init__(self, width: int, height: int, is_black: bool) -> None:
        self.width, self.height = width, height
        self.inks = bytes((BRIGHT, OFF))
        self.strip = displayio.Bitmap(width, height, 3 if is_black else 2)
        self.strip.fill(2 if is_black else 1)
