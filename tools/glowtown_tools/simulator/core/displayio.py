"""`displayio`, `bitmaptools` and `fontio`, drawn with Pillow for speed."""

from __future__ import annotations

import functools
import io
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from glowtown_tools.simulator.chip import chip
from glowtown_tools.simulator.core.pins import Modules

Box = tuple[int, int, int, int]
Place = int | tuple[int, int]


def _index(place: Place, width: int, height: int) -> tuple[int, int]:
    x, y = place if isinstance(place, tuple) else (place % width, place // width)
    if not (0 <= x < width and 0 <= y < height):
        raise IndexError("pixel or tile index out of bounds")
    return x, y


class Bitmap:
    __slots__ = ("width", "height", "_limit", "_image", "_changes")

    def __init__(self, width: int, height: int, value_count: int) -> None:
        if not 1 <= value_count <= 256:
            raise ValueError("value_count must be 1-256 here")
        self.width, self.height = width, height
        self._limit = next(1 << bits for bits in (1, 2, 4, 8) if value_count <= 1 << bits)
        self._image = Image.new("L", (width, height))
        self._changes = 0

    def __getitem__(self, place: Place) -> object:
        return self._image.getpixel(_index(place, self.width, self.height))

    def fill(self, value: int) -> None:
        if not 0 <= value < self._limit:
            raise ValueError("value out of range of target")
        self._paste(value, (0, 0, self.width, self.height))

    def _paste(
        self, dots: Image.Image | int, at: Box | tuple[int, int], mask: Image.Image | None = None
    ) -> None:
        self._image.paste(dots, at, mask)
        self._changes += 1


class Palette:
    def __init__(self, color_count: int) -> None:
        self._rgba = [bytearray(b"\0\0\0\xff") for _ in range(color_count)]

    def __len__(self) -> int:
        return len(self._rgba)

    def __getitem__(self, index: int) -> int:
        return int.from_bytes(self._rgba[index][:3])

    def __setitem__(self, index: int, colour: int) -> None:
        self._rgba[index][:3] = colour.to_bytes(3)

    def make_transparent(self, index: int) -> None:
        self._rgba[index][3] = 0

    def make_opaque(self, index: int) -> None:
        self._rgba[index][3] = 255

    def is_transparent(self, index: int) -> bool:
        return not self._rgba[index][3]


class Layer:
    __slots__ = ("x", "y", "hidden", "_in_group")

    def __init__(self, x: int, y: int) -> None:
        self.x, self.y = x, y
        self.hidden = self._in_group = False

    def _paint(self, canvas: Image.Image, left: int, top: int, scale: int) -> list[Box]:
        """Draw the layer, and give the areas of tiles that have moved since the last time."""
        raise NotImplementedError


class TileGrid(Layer):
    __slots__ = (
        "flip_x",
        "flip_y",
        "transpose_xy",
        "_bitmap",
        "_palette",
        "_tiles",
        "_cell",
        "_box",
        "_drawn",
    )

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Palette,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        super().__init__(x, y)
        self._cell = (tile_width or bitmap.width, tile_height or bitmap.height)
        if bitmap.width % self._cell[0] or bitmap.height % self._cell[1]:
            raise ValueError("Tile size must exactly divide bitmap size")
        self._bitmap, self._palette = bitmap, pixel_shader
        self._box: Box | None = None
        self._drawn: tuple[object, Image.Image] | None = None
        self._tiles = [[default_tile] * width for _ in range(height)]
        self.flip_x = self.flip_y = self.transpose_xy = False

    def __setitem__(self, place: Place, tile: int) -> None:
        width, height = self._cell
        if not 0 <= tile < self._bitmap.width // width * (self._bitmap.height // height):
            raise ValueError("Tile index out of bounds")
        x, y = _index(place, len(self._tiles[0]), len(self._tiles))
        self._tiles[y][x] = tile

    def _paint(self, canvas: Image.Image, left: int, top: int, scale: int) -> list[Box]:
        if self.flip_x or self.flip_y or self.transpose_xy:
            raise NotImplementedError("the simulator does not turn tiles")
        state = (scale, str(self._tiles), b"".join(self._palette._rgba), self._bitmap._changes)
        if not self._drawn or self._drawn[0] != state:
            self._drawn = (state, self._picture(scale))
        whole = self._drawn[1]
        left, top = left + self.x * scale, top + self.y * scale
        canvas.paste(whole, (left, top), whole)
        before, self._box = self._box, (left, top, left + whole.width, top + whole.height)
        return [before, self._box] if before and before != self._box else []

    def _picture(self, scale: int) -> Image.Image:
        width, height = self._cell
        whole = Image.new("L", (width * len(self._tiles[0]), height * len(self._tiles)))
        for row, tiles in enumerate(self._tiles):
            for column, tile in enumerate(tiles):
                down, across = divmod(tile, self._bitmap.width // width)
                box = (across * width, down * height, (across + 1) * width, (down + 1) * height)
                whole.paste(self._bitmap._image.crop(box), (column * width, row * height))
        whole = whole.resize((whole.width * scale, whole.height * scale), Image.Resampling.NEAREST)
        whole.putpalette(b"".join(self._palette._rgba), "RGBA")
        return whole.convert("RGBA")


class Group(Layer):
    __slots__ = ("_scale", "_layers")

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        super().__init__(x, y)
        self._layers: list[Layer] = []
        # Labels override `scale`, and the real constructor does not go through it.
        Group.scale.fset(self, scale)  # type: ignore[attr-defined]

    @property
    def scale(self) -> int:
        return self._scale

    @scale.setter
    def scale(self, scale: int) -> None:
        if scale < 1:
            raise ValueError("scale must be >= 1")
        self._scale = scale

    def __len__(self) -> int:
        return len(self._layers)

    def __iter__(self) -> Iterator[Layer]:
        return iter(self._layers)

    def __getitem__(self, index: int) -> Layer:
        return self._layers[index]

    def __setitem__(self, index: int, layer: Layer) -> None:
        self.pop(index)
        self.insert(index, layer)

    def append(self, layer: Layer) -> None:
        self.insert(len(self), layer)

    def insert(self, index: int, layer: Layer) -> None:
        if layer._in_group:
            raise ValueError("Layer already in a group")
        layer._in_group = True
        self._layers.insert(index, layer)

    def pop(self, index: int = -1) -> Layer:
        layer = self._layers.pop(index)
        layer._in_group = False
        return layer

    def remove(self, layer: Layer) -> None:
        self.pop(self._layers.index(layer))

    def _paint(self, canvas: Image.Image, left: int, top: int, scale: int) -> list[Box]:
        left, top, scale = left + self.x * scale, top + self.y * scale, scale * self._scale
        shown = (layer for layer in self._layers if not layer.hidden)
        return [box for layer in shown for box in layer._paint(canvas, left, top, scale)]


class Glyph(NamedTuple):
    bitmap: Bitmap
    tile_index: int
    width: int
    height: int
    dx: int
    dy: int
    shift_x: int
    shift_y: int


def release_displays() -> None:
    while chip().display_parts:
        chip().display_parts.pop()._release()


def arrayblit(bitmap: Bitmap, data: bytes, x1: int, y1: int, x2: int, y2: int) -> None:
    if not (0 <= x1 <= x2 <= bitmap.width and 0 <= y1 <= y2 <= bitmap.height):
        raise ValueError("coordinates out of range")
    values = bytes(value % bitmap._limit for value in data)
    bitmap._paste(Image.frombytes("L", (x2 - x1, y2 - y1), values), (x1, y1))


def blit(
    target: Bitmap,
    source: Bitmap,
    x: int,
    y: int,
    *,
    x1: int,
    y1: int,
    x2: int,
    y2: int,
    skip_source_index: int | None = None,
) -> None:
    if not (0 <= x <= target.width and 0 <= y <= target.height):
        raise ValueError("coordinates out of range")
    part = source._image.crop((x1, y1, x2, y2))
    mask = part.point([0 if value == skip_source_index else 255 for value in range(256)])
    target._paste(part, (x, y), mask)


def readinto(
    bitmap: Bitmap,
    file: io.BytesIO,
    bits_per_pixel: int,
    *,
    reverse_pixels_in_element: bool = False,
) -> None:
    if bits_per_pixel not in (1, 2, 8):
        raise NotImplementedError("the simulator reads one, two or eight bits a pixel")
    row_bytes = -(-bitmap.width * bits_per_pixel // 8)
    data = file.read(row_bytes * bitmap.height)
    if len(data) < row_bytes * bitmap.height:
        raise EOFError
    if bits_per_pixel < 8:  # Pillow unpacks from the high end of a byte
        if not reverse_pixels_in_element:
            data = data.translate(_reversed_pixels(bits_per_pixel))
        dots = Image.frombytes("P", bitmap._image.size, data, "raw", f"P;{bits_per_pixel}")
        data = dots.tobytes()
    arrayblit(bitmap, data, 0, 0, bitmap.width, bitmap.height)


@functools.cache
def _reversed_pixels(bits: int) -> bytes:
    """For each byte, the one that holds its pixels in the other order."""
    mask, places = (1 << bits) - 1, range(0, 8, bits)
    return bytes(sum((n >> at & mask) << 8 - bits - at for at in places) for n in range(256))


MODULES: Modules = {
    "bitmaptools": lambda _: {"arrayblit": arrayblit, "blit": blit, "readinto": readinto},
    "displayio": lambda _: {
        "Bitmap": Bitmap,
        "Group": Group,
        "Palette": Palette,
        "TileGrid": TileGrid,
        "release_displays": release_displays,
    },
    "fontio": lambda _: {"Glyph": Glyph},
}
