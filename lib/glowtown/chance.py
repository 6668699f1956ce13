"""Seeded randomness that is the same on every runtime and never leaves small integers."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableSequence
    from typing import Any

SEEDS = 1 << 24


class Chance:
    """Wichmann and Hill's three congruential generators, summed in integers.

    Saved games replay from their seeds, so this sequence can never change.
    """

    def __init__(self, seed: int) -> None:
        self._x = seed % 30268 + 1
        self._y = seed % 30305 + 1
        self._z = seed % 30319 + 1
        # The generators are linear, so close seeds would give related rolls without a stir.
        for _ in range(3):
            stir = self.below(30000)
            self._z = (self._z ^ stir * stir >> 7) % 30322 + 1
            self._y = (self._y ^ self._z * stir >> 5) % 30306 + 1

    def below(self, limit: int) -> int:
        """A number from 0 to `limit - 1`, for a limit of at most 30,000."""
        x = self._x = self._x * 171 % 30269
        y = self._y = self._y * 172 % 30307
        z = self._z = self._z * 170 % 30323
        return (x + y + z) % 30269 * limit // 30269

    def seed(self) -> int:
        """A seed for another Chance; it fits in three bytes."""
        return self.below(4096) << 12 | self.below(4096)

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
