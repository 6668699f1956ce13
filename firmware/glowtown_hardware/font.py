"""A font for adafruit_display_text, read in one go from a strip of glyphs in a PBM file."""

from __future__ import annotations

import bitmaptools
import displayio
from fontio import Glyph

from glowtown.ink import BRIGHT

_FOLDER = "/lib/glowtown_hardware/fonts/"
_SPACE = 32
_ZERO = 48
_ASCII_TILES = 95
_WIDE = "_wide"
_FIXED_SPACES = "\u00a0\u202f"


class Font:
    descent = 0
    inks = bytes((BRIGHT,))

    def __init__(self, name: str) -> None:
        self._name = name
        with open(_FOLDER + name + ".pbm", "rb") as file:
            file.readline()
            self._beyond_ascii = str(file.readline()[1 + _ASCII_TILES : -1], "utf-8")
            self._widths = file.readline()[1:-1]
            width, height = file.readline().split()
            self.strip = displayio.Bitmap(int(width), int(height), 2)
            bitmaptools.readinto(self.strip, file, 1, reverse_pixels_in_element=True)
        self.width = self.strip.width // (_ASCII_TILES + len(self._beyond_ascii))
        self.ascent = self.height = self.strip.height

    def for_text(self, text: str) -> Font:
        """This font, or its wide form if `text` has a letter that English and French lack."""
        if len(text.encode()) > len(text) and not self._name.endswith(_WIDE):
            for letter in text:
                if letter > "~" and letter not in self._beyond_ascii + _FIXED_SPACES:
                    return Font(self._name + _WIDE)
        return self

    def letters(self) -> str:
        """All of them, in the order of their tiles."""
        return str(bytes(range(_SPACE, _SPACE + _ASCII_TILES)), "utf-8") + self._beyond_ascii

    def tile(self, character: str) -> int:
        """A character's place in the strip. One that is not there shows as a question mark."""
        index = ord(character) - _SPACE
        if 0 <= index < _ASCII_TILES:
            return index
        if index < 0 or character in _FIXED_SPACES:
            return 0
        index = self._beyond_ascii.find(character)
        return _ASCII_TILES + index if index >= 0 else ord("?") - _SPACE

    def advance(self, tile: int) -> int:
        return self._widths[tile] - _ZERO + 1 if self._widths else self.width

    def get_bounding_box(self) -> tuple[int, int]:
        return self.width, self.height

    def get_glyph(self, codepoint: int) -> Glyph:
        tile = self.tile(chr(codepoint))
        return Glyph(self.strip, tile, self.width, self.height, 0, 0, self.advance(tile), 0)
