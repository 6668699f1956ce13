"""The rules. Lamps are numbered row by row, and a set of lamps is an integer with a bit for each.

A set-up is the set of presses that lit the board from dark, as little-endian bytes. So any three
bytes make a puzzle that can be solved. A move is the number of the lamp pressed.
"""

from __future__ import annotations

from glowtown.game import Game

SIDE = 5
LAMPS = SIDE * SIDE
SETUP_BYTES = 4


def flipped_by(lamp: int) -> int:
    row, column = divmod(lamp, SIDE)
    flipped = 1 << lamp
    for x, y in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
        if 0 <= x < SIDE and 0 <= y < SIDE:
            flipped |= 1 << y * SIDE + x
    return flipped


FLIPS = [flipped_by(lamp) for lamp in range(LAMPS)]


def lamps_in(lamps: int) -> list[int]:
    return [lamp for lamp in range(LAMPS) if lamps >> lamp & 1]


def setup_of(presses: list[int]) -> bytes:
    return sum(1 << lamp for lamp in presses).to_bytes(SETUP_BYTES, "little")


class Lights(Game):
    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        self.lit = 0
        self.over = True
        for lamp in lamps_in(int.from_bytes(setup, "little")):
            self.apply(lamp)

    def moves(self) -> list[int]:
        return [] if self.over else list(range(LAMPS))

    def refusal(self, move: int) -> str:
        return "lights.no_such_lamp" if self.over or move >= LAMPS else ""

    def apply(self, move: int) -> None:
        self.lit ^= FLIPS[move]
        self.over = not self.lit
