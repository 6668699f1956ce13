"""Which puzzles are solved: two bits each, by pack id and serial, so packs can be reordered."""

from __future__ import annotations

from glowtown.shell.store import PROGRESS, Store

UNSOLVED = 0
HINTED = 1
SOLVED = 2


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store

    def state(self, pack_id: int, serial: int) -> int:
        page = self._store.get(_key(pack_id, serial))
        index = serial >> 2 & 63
        return page[index] >> (serial & 3) * 2 & 3 if page and index < len(page) else UNSOLVED

    def mark(self, pack_id: int, serial: int, state: int) -> None:
        """Record a solve. A hinted replay never spoils an unaided one."""
        gain = state - self.state(pack_id, serial)
        if gain > 0:
            key = _key(pack_id, serial)
            index = serial >> 2 & 63
            page = bytearray(self._store.get(key) or b"")
            page.extend(bytes(max(0, index + 1 - len(page))))
            page[index] += gain << (serial & 3) * 2
            self._store.put(key, bytes(page))


def _key(pack_id: int, serial: int) -> int:
    """Serials come in pages of 256, so that a high one costs no more than a low one."""
    return PROGRESS + (serial >> 8 << 16 | pack_id)
