"""A kiosk's counts of plays, solves and restarts, for the staff menu."""

from __future__ import annotations

from glowtown.saves.ids import COUNTS
from glowtown.saves.store import Store

EVENTS = ("play", "solve", "restart")
_WIDTH = 3
_MOST = (1 << 8 * _WIDTH) - 1


def count(store: Store, event: str) -> int:
    at = EVENTS.index(event) * _WIDTH
    return int.from_bytes((store.get(COUNTS) or b"")[at : at + _WIDTH], "little")


def add(store: Store, event: str) -> None:
    totals = [min(count(store, name) + (name == event), _MOST) for name in EVENTS]
    store.put(COUNTS, b"".join([total.to_bytes(_WIDTH, "little") for total in totals]))


class Counter:
    """A watcher that counts what the shell tells of."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def notice(self, event: str) -> None:
        add(self._store, event)

    def key(self, key: int, pressed: bool) -> bool:
        return False

    def tick(self, elapsed: int) -> None:
        pass
