"""A fresh puzzle of a chosen level, graded by what the device can afford to count."""

from __future__ import annotations

from glowtown.routes.workshop.planter import LEVEL_FLOORS, MODES, plant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator

    from glowtown.chance import Chance

_WORK_A_POINT = 440
# Slices after which the puzzle nearest to the level will do. Harder ones take longer to play,
# which leaves longer to make the next; the first has a player waiting for it.
_PATIENCE = (200, 200, 260, 330, 400)
_FIRST_PATIENCE = 170
_LAST_RESORT = 60  # further slices with no puzzle at all, after which a Junior one will do


def _estimate(mode: str, arrows: int, work: int) -> int:
    """A straight-line fit to the desktop's model of a player, in whole points of difficulty."""
    points = 3 * arrows + (work + _WORK_A_POINT // 2) // _WORK_A_POINT
    return points - (5 if mode == "double" else 2)


def fresh_puzzle(
    chance: Chance, kind: int, recent: Container[bytes] = (), is_awaited: bool = False
) -> Iterator[bytes | None]:
    """Nones, then a set-up with one solution. `kind` is `level * 2`, plus 1 for Express."""
    level, mode = kind // 2, MODES[kind & 1]
    floors = (0,) + LEVEL_FLOORS + (99,)
    patience = min(_PATIENCE[level], _FIRST_PATIENCE) if is_awaited else _PATIENCE[level]
    nearest, least_miss = b"", 99
    while True:
        for planted in plant(chance, mode, level if patience > -_LAST_RESORT else min(level, 1)):
            if planted is None:
                patience -= 1
                yield None
            elif planted[0] not in recent:
                points = _estimate(mode, len(planted[1]), planted[2])
                miss = max(floors[level] - points, points + 1 - floors[level + 1], 0)
                if miss < least_miss:
                    nearest, least_miss = planted[0], miss
            if nearest and (not least_miss or patience <= 0):
                yield nearest
                return
