"""Failures in a row, counted in the save so that the count outlives a reset."""

from __future__ import annotations

from glowtown.saves.ids import STRIKES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.store import Store

_LONGEST_WAIT = 300
_HEALTHY_MS = 600_000


def add(store: Store) -> int:
    """Count one more failure, and return the seconds to wait: 2, 4, 8 and so on up to 300."""
    strikes = min((store.get(STRIKES) or b"\0")[0] + 1, 9)
    store.put(STRIKES, bytes((strikes,)))
    store.flush()
    return min(1 << strikes, _LONGEST_WAIT)


class Probation:
    """A watcher that clears the count once the device has run for ten minutes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._left = _HEALTHY_MS

    def tick(self, elapsed: int) -> None:
        if self._left > 0:
            self._left -= elapsed
            if self._left <= 0:
                self._store.put(STRIKES, b"")

    def key(self, key: int, pressed: bool) -> bool:
        return False

    def notice(self, event: str) -> None:
        pass
