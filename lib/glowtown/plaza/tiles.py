"""The 36 tiles: nine patterns, each in four colourings.

A colouring is an exclusive or of the colour with 0 to 3. One of them swaps any two colours, so
the set favours no colour over another. Saved games name tiles by number: never reorder them.
"""

from __future__ import annotations

from glowtown.plaza.pavement import CROSS, LETTERS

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
# Where each square of a tile comes from, after 0 to 3 quarter turns clockwise.
_TURNED = (
    b"\0\1\2\3\4\5\6\7\10",
    b"\6\3\0\7\4\1\10\5\2",
    b"\10\7\6\5\4\3\2\1\0",
    b"\2\5\10\1\4\7\0\3\6",
)


def face(tile: int, turns: int) -> bytes:
    """The nine cells of a tile, row by row."""
    pattern = PATTERNS[tile >> 2]
    cells = bytearray(9)
    for square, source in enumerate(_TURNED[turns]):
        cell = LETTERS.find(pattern[source])
        cells[square] = cell if cell == CROSS else cell ^ tile & 3
    return bytes(cells)
