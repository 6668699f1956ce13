"""Which LED on the wire sits at each place of the grid."""

from __future__ import annotations

from array import array

# The sixteen layouts of a panel, or of a chain of panels, are the sums of these.
FROM_RIGHT = 1
FROM_BOTTOM = 2
BY_COLUMNS = 4
ZIGZAG = 8


def place_in_chain(x: int, y: int, side: int, layout: int) -> int:
    if layout & FROM_RIGHT:
        x = side - 1 - x
    if layout & FROM_BOTTOM:
        y = side - 1 - y
    if layout & BY_COLUMNS:
        x, y = y, x
    if layout & ZIGZAG and y & 1:
        x = side - 1 - x
    return y * side + x


def wire_order(size: int, panel_size: int, layout: int, panel_layout: int) -> array[int]:
    """For each cell of a frame, its LED's number on the wire."""
    order = array("H", bytes(2 * size * size))
    panels = size // panel_size
    within = [
        place_in_chain(x, y, panel_size, layout)
        for y in range(panel_size)
        for x in range(panel_size)
    ]
    for panel in range(panels * panels):
        row, column = divmod(panel, panels)
        first = place_in_chain(column, row, panels, panel_layout) * len(within)
        corner = (row * size + column) * panel_size
        for cell, led in enumerate(within):
            order[corner + cell // panel_size * size + cell % panel_size] = first + led
    return order
