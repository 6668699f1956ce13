"""A frame of inks on a display, in black and white."""

from __future__ import annotations

import bitmaptools
import displayio

from glowtown.ink import FAINT, FLOW, STYLE_MASK

_DARK_STYLES = (FAINT, FLOW + 2, FLOW + 5)  # the gaps make a flowing path a dashed line
_BAND_ROWS = 4


class Sketch:
    def __init__(self, size: int, width: int, height: int, solid: bool) -> None:
        """Centre `size` x `size` dots in the room given. If `solid`, every ink but OFF is lit."""
        self.size = size
        self.solid = solid
        # A bitmap of 16 values keeps just the low bits of each ink, its style, at no cost.
        values = 256 if solid else STYLE_MASK + 1
        palette = displayio.Palette(values)
        for value in range(1, values):
            if solid or value not in _DARK_STYLES:
                palette[value] = 0xFFFFFF
        self._dots = displayio.Bitmap(size, size, values)
        self._shown = bytearray(size * size)
        scale = min(width, height) // size
        self.group = displayio.Group(
            scale=scale, x=(width - size * scale) // 2, y=(height - size * scale) // 2
        )
        self.group.append(displayio.TileGrid(self._dots, pixel_shader=palette))

    def show(self, cells: bytearray) -> None:
        """Copy only the bands that changed: the display is sent all that is touched."""
        size = self.size
        inks, shown = memoryview(cells), memoryview(self._shown)
        for top in range(0, size, _BAND_ROWS):
            bottom = min(top + _BAND_ROWS, size)
            band = inks[top * size : bottom * size]
            if band != shown[top * size : bottom * size]:
                bitmaptools.arrayblit(self._dots, band, 0, top, size, bottom)
        self._shown[:] = cells
