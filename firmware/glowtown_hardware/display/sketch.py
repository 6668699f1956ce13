"""A frame of inks on a display, in black and white."""

from __future__ import annotations

import bitmaptools
import displayio

from glowtown.ink import FAINT, FLOW, STYLE_MASK
from glowtown.output.captions import COLUMNS_BESIDE_SKETCH
from glowtown.picture import LETTER_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown_hardware.display.text_display import TextDisplay

_DARK_STYLES = (FAINT, FLOW + 2, FLOW + 5)  # the gaps make a flowing path a dashed line
_BAND_ROWS = 4


def replace_sketch(display: TextDisplay, frame: Frame | None, is_poster: bool) -> None:
    """A poster has the whole display, and stays until it is taken down as a poster."""
    sketch = display.sketch
    if sketch and sketch.solid and not is_poster:
        return
    if sketch and (not frame or frame.size != sketch.size or is_poster != sketch.solid):
        display.scene.remove(sketch.group)
        sketch = display.sketch = None
    if frame:
        if not sketch:
            text_width = COLUMNS_BESIDE_SKETCH * LETTER_WIDTH * display.text_scale + 1
            room = display.width - (0 if is_poster else text_width)
            sketch = display.sketch = Sketch(frame.size, room, display.height, is_poster)
            display.scene.append(sketch.group)
        sketch.show(frame.cells)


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
