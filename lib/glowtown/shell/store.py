"""Small values that survive power-off, kept in `nvm` as an append-only log (docs/saves.md).

An RP2 erases its one sector unless every byte written lands on 0xFF, so two alternating slots
would not survive a power cut. Appending never erases; only compaction does.
"""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SETTINGS = 0
COUNTS = 1
GAME_IN_PROGRESS = 2  # and the next two keys
BOOKMARK = 5
STRIKES = 6
STAFF_FILE = 7
PROGRESS = 8  # and every key above

_VERSION = 0xA1
_FRAMING = 7  # a record's version, length and checksum
_CALM_MS = 1000
_OVERDUE_MS = 10_000
_TIDY_MS = 20_000


class Store:
    """`put` changes RAM at once; `tick` writes the changes out together, all or nothing."""

    def __init__(self, nvm: Any) -> None:
        self.frozen = False  # set while the supply is too weak to trust with a write
        self._nvm = nvm
        self._values: dict[int, bytes] = {}
        self._as_saved: dict[int, bytes] = {}  # what flash holds, for each key changed since
        self._waited = self._calm = 0
        self._room = self._read(bytes(nvm[0 : len(nvm)]))
        self._untidy = False

    def get(self, key: int) -> bytes | None:
        return self._values.get(key)

    def put(self, key: int, value: bytes) -> None:
        """Keep up to 255 bytes under `key`; an empty value deletes it."""
        if len(value) > 255:
            raise ValueError("a saved value holds 255 bytes at most")
        old = self._values.get(key, b"")
        if value != old:
            self._as_saved.setdefault(key, old)
            self._set(key, bytes(value))

    def forget_play(self) -> None:
        """Delete every solve and every game in progress."""
        for key in list(self._values):
            if key >= PROGRESS or GAME_IN_PROGRESS <= key < BOOKMARK:
                self.put(key, b"")

    def tick(self, elapsed: int, calm: bool) -> None:
        self._calm = min(self._calm + elapsed, _TIDY_MS) if calm else 0
        if self.frozen:
            return
        if self._as_saved:
            self._waited += elapsed
            if self._waited >= (_CALM_MS if calm else _OVERDUE_MS):
                self.flush()
        elif self._untidy and self._calm == _TIDY_MS:
            self._compact()

    def flush(self) -> None:
        """Write what has changed, now."""
        if self.frozen:
            return
        body = b""
        for key, old in self._as_saved.items():
            new = self._values.get(key, b"")
            if new != old:
                body += _entry(key, old, new)
        if body and len(body) + _FRAMING > self._room:
            self._compact()
        elif body:
            record = _record(body)
            start = len(self._nvm) - self._room
            self._nvm[start : start + len(record)] = record
            self._room -= len(record)
            self._untidy = self._room < len(self._nvm) // 4
        self._as_saved.clear()
        self._waited = 0

    def _compact(self) -> None:
        self._untidy = False
        record = _record(b"".join([_entry(key, b"", new) for key, new in self._values.items()]))
        room = len(self._nvm) - len(record)
        # If it cannot fit, flash keeps its older state, and no append may build on that.
        self._room = 0
        if room >= 0:
            self._nvm[0 : len(self._nvm)] = record + b"\xff" * room
            self._room = room

    def _set(self, key: int, value: bytes) -> None:
        if value:
            self._values[key] = value
        else:
            self._values.pop(key, None)

    def _read(self, log: bytes) -> int:
        """Replay every sound record, and return the room that is left to append in."""
        at = 0
        while at + _FRAMING <= len(log) and log[at] == _VERSION:
            end = at + 3 + (log[at + 1] | log[at + 2] << 8)
            if log[end : end + 4] != _checksum(log[at:end]):
                break
            at += 3
            while at < end:
                tag = shift = 0
                while not shift or log[at - 1] > 127:
                    tag |= (log[at] & 127) << shift
                    shift += 7
                    at += 1
                kept = self._values.get(tag >> 1, b"")[: log[at]] if tag & 1 else b""
                start = at + (tag & 1) + 1
                at = start + log[start - 1]
                self._set(tag >> 1, kept + log[start:at])
            at += 4
        return 0 if log[at:].strip(b"\xff") else len(log) - at


def _entry(key: int, old: bytes, new: bytes) -> bytes:
    """A game grows at its end, so an entry may say how much of the old value to keep."""
    kept = 0
    for step in (128, 64, 32, 16, 8, 4, 2, 1):
        if kept + step <= len(new) and old.startswith(new[: kept + step]):
            kept += step
    tag = key << 1 | (kept > 0)
    head = []
    while tag > 127:
        head.append(tag & 127 | 128)
        tag >>= 7
    head += [tag, kept] if kept else [tag]
    return bytes(head + [len(new) - kept]) + new[kept:]


def _record(body: bytes) -> bytes:
    data = bytes((_VERSION, len(body) & 255, len(body) >> 8)) + body
    return data + _checksum(data)


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4, "little")
