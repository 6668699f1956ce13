"""Failures in a row, counted in the save so that the count outlives a reset."""

from __future__ import annotations

from glowtown import GAMES
from glowtown.saves.store import GAME_IN_PROGRESS, STRIKES, Store

_LONGEST_WAIT = 300
_SUSPECT_SAVES = 3


def add(store: Store) -> int:
    """Count one more failure, and return the seconds to wait: 2, 4, 8 and so on up to 300."""
    strikes = min((store.get(STRIKES) or b"\0")[0] + 1, 9)
    store.put(STRIKES, bytes((strikes,)))
    if strikes >= _SUSPECT_SAVES:
        # A saved game that crashes as it resumes would otherwise do so for ever.
        for game in range(len(GAMES)):
            store.put(GAME_IN_PROGRESS + game, b"")
    store.flush()
    return min(1 << strikes, _LONGEST_WAIT)
