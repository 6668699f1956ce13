"""Small values that survive power-off, kept in `nvm` as an append-only log.

An RP2 erases its one sector unless every byte written lands on 0xFF, so two alternating slots
would not survive a power cut. Appending never erases; only compaction does. A cut during that loses
everything, so it runs just after a press, while the player's hands are on the buttons. Waiting
for a quiet moment was worse: that is when people switch off.
"""

from __future__ import annotations

from binascii import crc32

from glowtown.saves.ids import (
    BOOKMARK,
    COUNTS,
    GAME_IN_PROGRESS,
    PLAYER_KEYS,
    PROGRESS,
    SETTINGS,
    STAFF_FILE,
    STRIKES,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = (
    "Store",
    "BOOKMARK",
    "COUNTS",
    "GAME_IN_PROGRESS",
    "PROGRESS",
    "SETTINGS",
    "STAFF_FILE",
    "STRIKES",
)

LONGEST_VALUE = 255

_VERSION = 0xA1
_FRAMING = 7  # a record's version, length and checksum
_CALM_MS = 1000
_OVERDUE_MS = 10_000
# This share of the log is kept free for what is written between one press and the next.
_RESERVE_SHARE = 6

# An entry starts with a tag: its key, above a bit that says whether it keeps some of the old value.
_KEEPS_SOME = 1
# The tag is written seven bits a byte, with the top bit set on all but the last.
_MORE = 0x80
_SEVEN_BITS = 0x7F


class Store:
    """`put` changes RAM at once; `tick` writes the changes out together, all or nothing."""

    def __init__(self, nvm: Any) -> None:
        self.frozen = False  # set while the supply is too weak to trust with a write
        self.is_visited = False  # set at a stall, where play is a visitor's and not the owner's
        self._nvm = nvm
        self._values: dict[int, bytes] = {}
        self._as_saved: dict[int, bytes] = {}  # what flash holds, for each key changed since
        self._waited = 0
        self._room = self._read()
        self._reserve = len(nvm) // _RESERVE_SHARE

    def get(self, key: int) -> bytes | None:
        return self._values.get(self._place_of(key))

    def put(self, key: int, value: bytes) -> None:
        """Keep up to 255 bytes under `key`; an empty value deletes it."""
        if len(value) > LONGEST_VALUE:
            raise ValueError("a saved value holds 255 bytes at most")
        key = self._place_of(key)
        old = self._values.get(key, b"")
        if value != old:
            self._as_saved.setdefault(key, old)
            self._set(key, bytes(value))

    @property
    def has_play(self) -> bool:
        """Whether `forget_play` would forget anything."""
        first = self._place_of(GAME_IN_PROGRESS)
        for key in self._values:  # noqa: SIM110  (a generator would allocate)
            if 0 <= key - first < PLAYER_KEYS - GAME_IN_PROGRESS:
                return True
        return False

    def forget_play(self) -> None:
        """Delete every solve and every game in progress."""
        above_owner = PLAYER_KEYS if self.is_visited else 0
        for key in list(self._values):
            if GAME_IN_PROGRESS <= key - above_owner < PLAYER_KEYS:
                self.put(key - above_owner, b"")

    def tick(self, elapsed: int, calm: bool) -> None:
        if self._as_saved and not self.frozen:
            self._waited += elapsed
            if self._waited >= (_CALM_MS if calm else _OVERDUE_MS):
                self.flush(False)

    def after_press(self) -> None:
        """Compact a log that is nearly full."""
        if self._room < self._reserve and not self.frozen:
            self._compact()

    def make_room(self) -> None:
        """At start-up, compact a log that a power cut left torn, and so unable to grow."""
        if not self._room:
            self.after_press()

    def flush(self, may_erase: bool = True) -> None:
        """Write what has changed, now. Without `may_erase`, what does not fit waits for a press."""
        if self.frozen:
            return
        self._waited = 0
        body = b""
        for key, old in self._as_saved.items():
            new = self._values.get(key, b"")
            if new != old:
                body += _entry(key, old, new)
        if body and len(body) + _FRAMING > self._room:
            self._reserve = len(self._nvm)  # so that the next press compacts
            if may_erase:
                self._compact()
            return
        if body:
            record = _record(body)
            start = len(self._nvm) - self._room
            self._nvm[start : start + len(record)] = record
            self._room -= len(record)
        self._as_saved.clear()

    def _place_of(self, key: int) -> int:
        is_visitors = self.is_visited and GAME_IN_PROGRESS <= key < PLAYER_KEYS
        return key + PLAYER_KEYS if is_visitors else key

    def _compact(self) -> None:
        try:
            record = _record(b"".join([_entry(key, b"", new) for key, new in self._values.items()]))
        except MemoryError:  # a later press will find room, in a menu at the latest
            return
        room = len(self._nvm) - len(record)
        # If it cannot fit, flash keeps its older state, and no append may build on that.
        self._room = 0
        if room >= 0:
            blank = _blank(len(self._nvm))
            for start in range(0, len(self._nvm), len(blank)):
                self._nvm[start : start + len(blank)] = blank
            self._nvm[0 : len(record)] = record
            self._room = room
        self._as_saved.clear()
        # A save that fills most of the log must not be compacted at every press.
        self._reserve = min(len(self._nvm) // _RESERVE_SHARE, self._room // 2)

    def _set(self, key: int, value: bytes) -> None:
        if value:
            self._values[key] = value
        else:
            self._values.pop(key, None)

    def _read(self) -> int:
        """Replay every sound record, and return the room that is left to append in."""
        nvm, size = self._nvm, len(self._nvm)
        at = 0
        while at + _FRAMING <= size:
            version, low, high = nvm[at : at + 3]
            end = at + _FRAMING + (low | high << 8)
            record = nvm[at:end] if version == _VERSION and end <= size else b""
            if record[-4:] != _checksum(memoryview(record)[:-4]):
                break
            self._replay(record)
            at = end
        for start in range(at, size, 256):
            if bytes(nvm[start : start + 256]).strip(b"\xff"):
                return 0
        return size - at

    def _replay(self, record: bytes) -> None:
        at = 3
        while at < len(record) - 4:
            tag = shift = 0
            while not shift or record[at - 1] & _MORE:
                tag |= (record[at] & _SEVEN_BITS) << shift
                shift += 7
                at += 1
            key, kept = tag >> 1, b""
            if tag & _KEEPS_SOME:
                kept = self._values.get(key, b"")[: record[at]]
                at += 1
            start = at + 1
            at = start + record[at]
            self._set(key, kept + record[start:at])


def _entry(key: int, old: bytes, new: bytes) -> bytes:
    """A game grows at its end, so an entry may say how much of the old value to keep."""
    kept = 0
    for step in (128, 64, 32, 16, 8, 4, 2, 1):
        if kept + step <= len(new) and old.startswith(new[: kept + step]):
            kept += step
    tag = key << 1 | (_KEEPS_SOME if kept else 0)
    head = []
    while tag > _SEVEN_BITS:
        head.append(tag & _SEVEN_BITS | _MORE)
        tag >>= 7
    head += [tag, kept] if kept else [tag]
    return bytes(head + [len(new) - kept]) + new[kept:]


def _blank(size: int) -> bytes:
    """Each piece costs an erase, so as large a piece as a fragmented heap will give."""
    while size > 256:
        try:
            return b"\xff" * size
        except MemoryError:
            size //= 2
    return b"\xff" * size


def _record(body: bytes) -> bytes:
    data = bytes((_VERSION, len(body) & 255, len(body) >> 8)) + body
    return data + _checksum(data)


def _checksum(data: bytes | memoryview) -> bytes:
    return crc32(data).to_bytes(4, "little")
