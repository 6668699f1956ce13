"""A physical LED panel: which LED each byte on the wire reaches, and what current it draws."""

from collections.abc import Iterator, Mapping
from typing import Any

from glowtown_tools.desktop.glow import Colour
from glowtown_tools.profile.grid import panel_shape

CHANNEL_MA = 20
DARK_MA = 1

Place = tuple[int, int]  # row, column


class Panel:
    """Shares no code with the firmware's wiring, so that each checks the other.

    A `wire` is the bytes that every LED holds, hidden ones too, chain after chain.
    """

    def __init__(self, grid: Mapping[str, Any]) -> None:
        self.size: int = grid["size"]
        self.chains = len(grid["pin"]) if isinstance(grid.get("pin"), list) else 1
        order, skip = grid["colour_order"], grid.get("skip", 0)
        share = self.size**2 // self.chains
        offsets = {
            place: len(order) * (led + skip * (led // share + 1))
            for led, place in enumerate(_places(grid))
        }
        self._offsets = [offsets[place] for place in sorted(offsets)]
        self._channels = [order.find(letter) for letter in "RGBW"]
        self._leds: int = self.size**2 + skip * self.chains
        self.dark = bytes(len(order) * self._leds)

    def after(self, wire: bytes, chain: int, data: bytes) -> bytes:
        """Once `data` has gone down a chain. LEDs that it does not reach hold what they had."""
        length = len(wire) // self.chains
        start, data = chain * length, data[:length]
        return wire[:start] + data + wire[start + len(data) :]

    def levels(self, wire: bytes) -> list[Colour]:
        """Each LED's (red, green, blue), row by row from the top left. White adds to all three."""
        red, green, blue, white = self._channels
        levels = [(wire[at + red], wire[at + green], wire[at + blue]) for at in self._offsets]
        if white < 0:
            return levels
        whites = (wire[at + white] for at in self._offsets)
        return [
            (min(r + w, 255), min(g + w, 255), min(b + w, 255))
            for (r, g, b), w in zip(levels, whites, strict=True)
        ]

    def milliamps(self, wire: bytes) -> float:
        return self._leds * DARK_MA + sum(wire) * CHANNEL_MA / 255


def _places(grid: Mapping[str, Any]) -> Iterator[Place]:
    """Of each LED that can be seen, in the order of the wire."""
    width, height = panel_shape(grid)
    panels = _walk(grid["size"] // width, grid["size"] // height, grid["panel_layout"])
    turns = grid.get("panel_turns") or [0] * len(panels)
    for (row, column), turn in zip(panels, turns, strict=True):
        for y, x in _walk(width, height, grid["layout"]):
            if turn >= 180:
                y, x = height - 1 - y, width - 1 - x
            if turn % 180:
                y, x = x, height - 1 - y
            yield row * height + y, column * width + x


def _walk(width: int, height: int, layout: int) -> list[Place]:
    """Each link of a chain that is laid over a rectangle."""
    from_right, from_bottom, by_columns, zigzag = (layout & bit for bit in (1, 2, 4, 8))
    lines, length = (width, height) if by_columns else (height, width)
    places = []
    for line in range(lines):
        for along in reversed(range(length)) if zigzag and line % 2 else range(length):
            row, column = (along, line) if by_columns else (line, along)
            places.append(
                (
                    height - 1 - row if from_bottom else row,
                    width - 1 - column if from_right else column,
                )
            )
    return places
