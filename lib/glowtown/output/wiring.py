"""Which LED on the wire sits at each place of the grid."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The sixteen layouts of a panel, or of a chain of panels, are the sums of these.
FROM_RIGHT = 1
FROM_BOTTOM = 2
BY_COLUMNS = 4
ZIGZAG = 8


def place_in_chain(x: int, y: int, side: int, layout: int, height: int = 0) -> int:
    """Over a square, or over an oblong that is `side` wide."""
    height = height or side
    if layout & FROM_RIGHT:
        x = side - 1 - x
    if layout & FROM_BOTTOM:
        y = height - 1 - y
    if layout & BY_COLUMNS:
        x, y, side = y, x, height
    if layout & ZIGZAG and y & 1:
        x = side - 1 - x
    return y * side + x


def panel_shape(grid: dict[str, Any]) -> tuple[int, int]:
    """One panel's width and height."""
    side = grid.get("panel_size", grid["size"])
    return (side, side) if isinstance(side, int) else (side[0], side[1])


def turned(layout: int, degrees: int) -> int:
    """The layout of a panel once it is turned clockwise."""
    for _ in range(degrees // 90 % 4):
        # The top edge becomes the right one, and the right edge the bottom one.
        corner = (0 if layout & FROM_BOTTOM else FROM_RIGHT) | FROM_BOTTOM * (layout & FROM_RIGHT)
        layout = corner | (layout ^ BY_COLUMNS) & (BY_COLUMNS | ZIGZAG)
    return layout


def order_for(grid: dict[str, Any], layout: int, panel_layout: int) -> array[int]:
    """For each cell of a frame, its LED's number on the wire. `grid` is the profile's table."""
    size, turns = grid["size"], grid.get("panel_turns")
    width, height = panel_shape(grid)
    order = array("H", bytes(2 * size * size))
    for top in range(0, size, height):
        for left in range(0, size, width):
            panel = place_in_chain(
                left // width, top // height, size // width, panel_layout, size // height
            )
            first, path = panel * width * height, turned(layout, turns[panel] if turns else 0)
            for y in range(height):
                row = (top + y) * size + left
                for x in range(width):
                    order[row + x] = first + place_in_chain(x, y, width, path, height)
    return order


def wire_order(size: int, panel_size: int, layout: int, panel_layout: int) -> array[int]:
    """The same for square panels that are all one way up."""
    return order_for({"size": size, "panel_size": panel_size}, layout, panel_layout)
