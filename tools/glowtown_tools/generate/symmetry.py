"""The eight ways to turn and flip a board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from glowtown.compass import SIDE

Cell = TypeVar("Cell")


@dataclass(frozen=True)
class Symmetry:
    """A flip from left to right if `flipped`, and then `turns` quarter turns clockwise."""

    flipped: bool
    turns: int

    def heading(self, heading: int) -> int:
        return ((-heading if self.flipped else heading) + self.turns) % 4

    def square(self, square: int) -> int:
        """Where a square of the 6x6 board goes."""
        row, column = divmod(square, SIDE)
        if self.flipped:
            column = SIDE - 1 - column
        for _ in range(self.turns):
            row, column = column, SIDE - 1 - row
        return row * SIDE + column

    def grid(self, rows: Sequence[Sequence[Cell]]) -> list[list[Cell]]:
        """A rectangle of any size with its cells moved, though not themselves turned."""
        moved = [list(reversed(row) if self.flipped else row) for row in rows]
        for _ in range(self.turns):
            moved = [list(column) for column in zip(*reversed(moved), strict=True)]
        return moved


SYMMETRIES = tuple(Symmetry(flipped, turns) for flipped in (False, True) for turns in range(4))
