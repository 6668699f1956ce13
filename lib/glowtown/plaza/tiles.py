"""The 36 tiles: nine patterns, each in four colourings.

For any two colours, one colouring swaps them, so the set favours no colour over another.
Saved games name tiles by number: never reorder them.
"""

from __future__ import annotations

# Row by row. The cross lies once on each square.
PATTERNS = (
    "XGYBOGYBO",
    "GXBGYOOBY",
    "YOXBGGOYB",
    "BGYXOBGYO",
    "GYBOXGBOY",
    "OBGYYXGOB",
    "YBOOGYXGB",
    "BOYGBOYXG",
    "OGBYBGYOX",
)
# As numbers, since an undo lays every tile again and searching strings is slow.
_CELLS = bytes("GYBOX".find(letter) for pattern in PATTERNS for letter in pattern)
# Where each square of a tile comes from, after no, one, two and three quarter turns clockwise.
_TURNED = bytes(int(digit) for digit in "012345678" + "630741852" + "876543210" + "258147036")
_CROSS = 4


def face(tile: int, turns: int) -> bytes:
    """The nine cells of a tile, row by row. A colouring swaps the colours in pairs."""
    first, colouring = (tile >> 2) * 9, tile & 3
    cells = [_CELLS[first + source] for source in _TURNED[turns * 9 : turns * 9 + 9]]
    return bytes([cell if cell == _CROSS else cell ^ colouring for cell in cells])
