"""Brings a display up to date a strip at a time, so that no frame waits long for it.

A strip is one row of tiles or letters, in a TileGrid of its own. CircuitPython draws a new grid
whole, and keeps one dirty rectangle for each, at about 4 µs a pixel.
"""

from __future__ import annotations

import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    # What cannot change without a new grid: sheet, x, y, scale, palette and number of cells.
    # A sheet has a `strip` of tiles, their `width` and `height`, and `tile(cell)`.
    Place = tuple[Any, int, int, int, displayio.Palette, int]

# Changes this many tiles apart are quicker sent one by one.
_FAR = 5


class Strips:
    def __init__(self, send: Callable[[], None]) -> None:
        self.group = displayio.Group()
        self._send = send
        self._places: list[Place] = []
        self._cells: list[Any] = []

    def changes(self, places: list[Place], cells: list[Any]) -> Iterator[int]:
        """Send one strip after another, and yield about how many pixels each one cost."""
        shown = self._places
        if shown != places:
            for index in range(len(shown) - 1, -1, -1):
                if shown[index] not in places:
                    yield self._remove(index)
        for index, place in enumerate(places):
            if index == len(shown) or shown[index] != place:
                yield self._insert(index, place, cells[index])
            elif self._cells[index] != cells[index]:
                yield self._change(index, cells[index])
        while len(shown) > len(places):
            yield self._remove(len(places))

    def _remove(self, index: int) -> int:
        place = self._places.pop(index)
        del self._cells[index]
        self.group.pop(index)
        self._send()
        return _area(place) * place[5] // 2

    def _insert(self, index: int, place: Place, cells: Any) -> int:
        sheet, x, y, scale, palette, count = place
        layer: Any = displayio.TileGrid(
            sheet.strip,
            pixel_shader=palette,
            width=count,
            tile_width=sheet.width,
            tile_height=sheet.height,
        )
        for column, cell in enumerate(cells):
            if cell != " ":
                layer[column] = sheet.tile(cell)
        if scale > 1:
            grid, layer = layer, displayio.Group(scale=scale)
            layer.append(grid)
        layer.x, layer.y = x, y
        self.group.insert(index, layer)
        self._places.insert(index, place)
        self._cells.insert(index, cells)
        self._send()
        return _area(place) * count

    def _change(self, index: int, cells: Any) -> int:
        place = self._places[index]
        layer: Any = self.group[index]
        grid = layer[0] if place[3] > 1 else layer
        column = changed = last = 0
        for new, old in zip(cells, self._cells[index]):
            if new != old:
                if changed and column - last >= _FAR:
                    self._send()
                grid[column] = place[0].tile(new)
                changed += 1
                last = column
            column += 1  # noqa: SIM113
        self._cells[index] = cells
        self._send()
        return _area(place) * (changed + 2)


def _area(place: Place) -> int:
    area: int = place[0].width * place[0].height * place[3] * place[3]
    return area
