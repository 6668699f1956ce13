"""The count of endless puzzles solved, and the streak of those solved with no hint."""

from __future__ import annotations

import struct

from glowtown.saves.ids import ENDLESS_TALLY
from glowtown.saves.record import game_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.store import Store

_FORM = "<HHH"
_MOST = 0xFFFF


def tally(store: Store, game: str) -> tuple[int, ...]:
    """Solves, the streak, and the longest streak."""
    saved = store.get(game_key(game, ENDLESS_TALLY))
    return struct.unpack(_FORM, saved) if saved else (0, 0, 0)


def add(store: Store, game: str, is_solved: bool, is_hinted: bool) -> tuple[int, ...]:
    """Count a puzzle that was solved, or dropped for another."""
    solves, streak, longest = tally(store, game)
    streak = min(streak + 1, _MOST) if is_solved and not is_hinted else 0
    counts = min(solves + is_solved, _MOST), streak, max(longest, streak)
    store.put(game_key(game, ENDLESS_TALLY), struct.pack(_FORM, *counts))
    return counts
