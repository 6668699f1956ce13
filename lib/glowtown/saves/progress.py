"""Which puzzles are solved: two bits each, by pack id and serial, so packs can be reordered."""

from __future__ import annotations

from glowtown.saves.ids import PROGRESS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.store import Store

UNSOLVED = 0
HINTED = 1
SOLVED = 2
FLAWLESS = 3  # solved with no hint and no undo

_STATE_BITS = 2
_STATE_MASK = 3
_STATES_A_BYTE = 4
# A pack's states are kept in pages, so that a high serial costs no more than a low one.
_SERIALS_A_PAGE = 256
_KEYS_A_PAGE = 1 << 16  # one for each pack id
_SERIALS = 1 << 16


class Progress:
    def __init__(self, store: Store) -> None:
        self._store = store

    def state(self, pack_id: int, serial: int) -> int:
        """UNSOLVED, HINTED or SOLVED."""
        return min(self._marked(pack_id, serial), SOLVED)

    def is_flawless(self, pack_id: int, serial: int) -> bool:
        return self._marked(pack_id, serial) == FLAWLESS

    def mark(self, pack_id: int, serial: int, state: int) -> None:
        """Record a solve. A worse replay never spoils a better one."""
        gain = state - self._marked(pack_id, serial)
        if gain > 0:
            key, index, shift = _place_of(pack_id, serial)
            page = bytearray(self._store.get(key) or b"")
            page.extend(bytes(max(0, index + 1 - len(page))))
            page[index] += gain << shift
            self._store.put(key, bytes(page))

    def _marked(self, pack_id: int, serial: int) -> int:
        key, index, shift = _place_of(pack_id, serial)
        page = self._store.get(key)
        return page[index] >> shift & _STATE_MASK if page and index < len(page) else UNSOLVED


def _place_of(pack_id: int, serial: int) -> tuple[int, int, int]:
    """The page's key, the byte in it, and the state's lowest bit. Serials count from 1."""
    page, place = divmod((serial - 1) % _SERIALS, _SERIALS_A_PAGE)
    key = PROGRESS + page * _KEYS_A_PAGE + pack_id
    return key, place // _STATES_A_BYTE, place % _STATES_A_BYTE * _STATE_BITS
