"""Which puzzles are solved: two bits each, by pack id and serial, so packs can be reordered."""

from __future__ import annotations

from glowtown.saves.store import PROGRESS, Store

UNSOLVED = 0
HINTED = 1
SOLVED = 2


class Progress:
    """Serials count from 1, in pages of 256, so that a high one costs no more than a low one."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def state(self, pack_id: int, serial: int) -> int:
        place = serial - 1 & 0xFFFF
        page = self._store.get(PROGRESS + (place >> 8 << 16 | pack_id))
        index = place >> 2 & 63
        return page[index] >> (place & 3) * 2 & 3 if page and index < len(page) else UNSOLVED

    def mark(self, pack_id: int, serial: int, state: int) -> None:
        """Record a solve. A hinted replay never spoils an unaided one."""
        gain = state - self.state(pack_id, serial)
        if gain > 0:
            place = serial - 1 & 0xFFFF
            key = PROGRESS + (place >> 8 << 16 | pack_id)
            index = place >> 2 & 63
            page = bytearray(self._store.get(key) or b"")
            page.extend(bytes(max(0, index + 1 - len(page))))
            page[index] += gain << (place & 3) * 2
            self._store.put(key, bytes(page))
