"""A kiosk's counts of plays, solves and restarts, for the staff menu."""

from __future__ import annotations

from glowtown.saves.store import COUNTS, Store

EVENTS = ("play", "solve", "restart")
_WIDTH = 3
_MOST = (1 << 8 * _WIDTH) - 1


def count(store: Store, event: str) -> int:
    at = EVENTS.index(event) * _WIDTH
    return int.from_bytes((store.get(COUNTS) or b"")[at : at + _WIDTH], "little")


def add(store: Store, event: str) -> None:
    totals = [min(count(store, name) + (name == event), _MOST) for name in EVENTS]
    store.put(COUNTS, b"".join([total.to_bytes(_WIDTH, "little") for total in totals]))
