"""The race's floor: four 3x3 mini-boards in any order and rotation."""

from __future__ import annotations

from glowtown.belts.travel import turned
from glowtown.compass import SIDE, SQUARES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LAYOUTS = 24 * 4**4

# Found by glowtown_tools.belts.design. Saved races replay on them, so they can never change.
MINI_BOARDS = (
    b"\x06\x02\x0c\x05\x0f\x04\x03\x08\x09",
    b"\x06\x0a\x04\x01\x0a\x06\x03\x01\x09",
    b"\x02\x06\x0c\x03\x05\x0c\x01\x0a\x09",
    b"\x06\x08\x0c\x04\x07\x01\x03\x02\x09",
)


def layout(number: int, mini_boards: Sequence[bytes] = MINI_BOARDS) -> bytearray:
    """The floor numbered from 0 to LAYOUTS - 1."""
    floor = bytearray(SQUARES)
    unused = list(mini_boards)
    for corner in (0, 3, 3 * SIDE, 3 * SIDE + 3):
        number, which = divmod(number, len(unused))
        number, quarters = divmod(number, 4)
        for place, mask in enumerate(unused.pop(which)):
            row, column = divmod(place, 3)
            for _ in range(quarters):
                row, column = column, 2 - row
            floor[corner + row * SIDE + column] = turned(mask, quarters)
    return floor
