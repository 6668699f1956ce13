"""Each game's best Rush scores, which are the device's own, and how a score is drawn."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.digits import number
from glowtown.ink import BRIGHT
from glowtown.saves.ids import BEST_SCORES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.frame import Frame
    from glowtown.saves.store import Store

KEPT = 3
HIGHEST = 99

_CROWN = b"""
Y..Y..Y
YY.Y.YY
YYYYYYY
YYYYYYY"""


def best_scores(store: Store, game: str) -> list[int]:
    """The highest first."""
    return list(store.get(BEST_SCORES + GAMES.index(game)) or b"")


def keep_best(store: Store, game: str, scores: list[int]) -> None:
    store.put(BEST_SCORES + GAMES.index(game), bytes(sorted(scores, reverse=True)[:KEPT]))


def listed(scores: list[int]) -> str:
    return ", ".join([str(score) for score in scores])


def draw_score(frame: Frame, score: int, hue: int, is_crowned: bool) -> None:
    """A large number, under a crown where the grid has room for one."""
    size = frame.size
    scale = size // 8
    left = (size - 7 * scale + 1) // 2
    if is_crowned and size > 8:
        crown_scale = scale // 2
        frame.stamp(_CROWN, (size - 7 * crown_scale + 1) // 2, 0, crown_scale)
        frame.stamp(number(score), left, size // 4 - scale // 2, scale, hue | BRIGHT)
    else:
        frame.stamp(number(score), left, scale // 2, scale, hue | BRIGHT)
