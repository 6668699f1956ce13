"""A physical LED panel: which LED each byte on the wire reaches, and what current it draws."""

from collections.abc import Mapping
from typing import Any

from glowtown_tools.desktop.glow import Colour

CHANNEL_MA = 20
DARK_MA = 1


class Panel:
    """Shares no code with the firmware's wiring, so that each checks the other."""

    def __init__(self, grid: Mapping[str, Any]) -> None:
        self.size: int = grid["size"]
        side = grid["panel_size"]
        places = [
            (row * side + y, column * side + x)
            for row, column in _walk(self.size // side, grid["panel_layout"])
            for y, x in _walk(side, grid["layout"])
        ]
        self._offsets = [3 * led for led in sorted(range(len(places)), key=places.__getitem__)]
        self._channels = [grid["colour_order"].index(letter) for letter in "RGB"]
        self.dark = bytes(3 * len(places))

    def levels(self, wire: bytes) -> list[Colour]:
        """Each LED's (red, green, blue), row by row from the top left."""
        red, green, blue = self._channels
        return [(wire[at + red], wire[at + green], wire[at + blue]) for at in self._offsets]

    def milliamps(self, wire: bytes) -> float:
        return self.size**2 * DARK_MA + sum(wire) * CHANNEL_MA / 255


def _walk(side: int, layout: int) -> list[tuple[int, int]]:
    """The (row, column) of each link of a chain that is laid over a square."""
    from_right, from_bottom, by_columns, zigzag = (layout & bit for bit in (1, 2, 4, 8))
    places = []
    for line in range(side):
        for along in reversed(range(side)) if zigzag and line % 2 else range(side):
            row, column = (along, line) if by_columns else (line, along)
            places.append(
                (
                    side - 1 - row if from_bottom else row,
                    side - 1 - column if from_right else column,
                )
            )
    return places
