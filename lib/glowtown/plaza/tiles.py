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
_COLOURINGS = (b"\0\1\2\3\4", b"\1\0\3\2\4", b"\2\3\0\1\4", b"\3\2\1\0\4")
# Where each square of a tile comes from, after 0 to 3 quarter turns clockwise.
_TURNED = (
    b"\0\1\2\3\4\5\6\7\10",
    b"\6\3\0\7\4\1\10\5\2",
    b"\10\7\6\5\4\3\2\1\0",
    b"\2\5\10\1\4\7\0\3\6",
)


def face(tile: int, turns: int) -> bytes:
    """The nine cells of a tile, row by row."""
    first, colours = (tile >> 2) * 9, _COLOURINGS[tile & 3]
    return bytes([colours[_CELLS[first + source]] for source in _TURNED[turns]])
