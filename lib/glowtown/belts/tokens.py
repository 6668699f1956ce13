"""A token is one byte: its kind | the arrows that it gives its square."""

from __future__ import annotations

from glowtown.belts.travel import FOUR_WAY, turned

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
