"""What is in the box: four mini-boards that make the floor, and twelve tokens."""

from __future__ import annotations

from glowtown.belts.travel import FOUR_WAY, turned
from glowtown.compass import SIDE, SQUARES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LAYOUTS = 24 * 4**4

# Found by glowtown_tools.belts.design. Saved races replay on them, so they can never change.
MINI_BOARDS = (
    b"\x04\x09\x02\x02\x0c\x09\x02\x0b\x04",
    b"\x04\x02\x01\x0c\x02\x04\x09\x0b\x0c",
    b"\x03\x07\x05\x05\x01\x02\x01\x04\x08",
    b"\x02\x0f\x08\x0c\x06\x04\x05\x08\x02",
)

# A token is one byte: its kind | the arrows that it gives its square.
ARROWS = 0x00
GO_AGAIN = 0x10
LOSE_TURN = 0x20
GO_TO_START = 0x30
TRADE = 0x40
FINISH = 0x50
KIND = 0x70

MIX = (
    0b0001,  # up
    0b0001,
    0b0011,  # up, right
    0b0101,  # up, down
    0b0111,  # up, right, down
    GO_AGAIN | FOUR_WAY,
    GO_AGAIN | FOUR_WAY,
    LOSE_TURN | FOUR_WAY,
    LOSE_TURN | FOUR_WAY,
    GO_TO_START | FOUR_WAY,
    TRADE | FOUR_WAY,
    FINISH | FOUR_WAY,
)


def rotations(token: int) -> list[int]:
    """The different ways to lay a token, clockwise from the one given."""
    found = [token]
    for quarters in (1, 2, 3):
        other = token & KIND | turned(token & FOUR_WAY, quarters)
        if other not in found:
            found.append(other)
    return found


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
