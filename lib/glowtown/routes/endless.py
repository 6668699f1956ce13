"""A fresh puzzle of a chosen level, graded by what the device can afford to count."""

from __future__ import annotations

from glowtown.routes.planter import LEVEL_FLOORS, MODES, plant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

    from glowtown.chance import Chance

_WORK_A_POINT = 440
_PATIENCE = 200  # slices, after which the puzzle nearest to the level will do


def estimate(mode: str, arrows: int, work: int) -> int:
    """A straight-line fit to the desktop's model of a player, in whole points of difficulty."""
    return (
        3 * arrows + (work + _WORK_A_POINT // 2) // _WORK_A_POINT - (5 if mode == "double" else 2)
    )


def fresh_puzzle(
    chance: Chance, kind: int, recent: Container[bytes] = ()
) -> Iterator[bytes | None]:
    """Nones, then a set-up with one solution. `kind` is `level * 2`, plus 1 for Express."""
    level, mode = kind // 2, MODES[kind & 1]
    floors = (0,) + LEVEL_FLOORS + (99,)
    slices = 0
    nearest, least_miss = b"", 99
    while True:
        for planted in plant(chance, mode, level):
            if planted is None:
                slices += 1
                yield None
            elif planted[0] not in recent:
                points = estimate(mode, len(planted[1]), planted[2])
                miss = max(floors[level] - points, points + 1 - floors[level + 1], 0)
                if miss < least_miss:
                    nearest, least_miss = planted[0], miss
            if nearest and (not least_miss or slices >= _PATIENCE):
                yield nearest
                return
