"""Puzzle packs in the drive's packs/ folder. docs/formats.md gives the layout.

A pack is a module that holds one bytes constant. The constant is read from the file and checked,
and the module is never run: damaged bytecode can crash the VM, a stranger's could do anything,
and an imported name stays on the heap for good.
"""

from __future__ import annotations

import os
from binascii import a2b_base64, crc32
from struct import unpack_from

MAGIC = b"GLOWPACK"
VERSION = 1
SEAL = "<BHI"  # version, then the body's length and CRC-32
SEAL_SIZE = 7
HEAD = "<HHBbH"  # id, order, part, level, count
HEAD_SIZE = 8
ENTRY = "<HBBHB"  # serial, tip, length of the name, where the name starts, length of the set-up
ENTRY_SIZE = 7
_LARGEST_FILE = 6000  # a full pack as source, in base 64


class Label:
    """What the picker shows of a pack. The parts of a long puzzle file share one id."""

    def __init__(self, file: str, data: bytes, body: int) -> None:
        self.file = file
        self.id, self.order, self.part, self.level, self.count = unpack_from(HEAD, data, body)
        start = body + HEAD_SIZE + self.count * ENTRY_SIZE
        words = str(data[start : data.index(b"\0", start)], "utf-8")
        self.game, self.mode, self.title = words.split("\n")


class Pack:
    """A loaded pack: drop it to get its heap back."""

    def __init__(self, data: bytes, body: int) -> None:
        self._data = data
        self._body = body

    def serial(self, index: int) -> int:
        return self._entry(index)[0]

    def tip(self, index: int) -> int:
        return self._entry(index)[1]

    def name(self, index: int) -> str:
        _, _, name_size, start, _ = self._entry(index)
        return str(self._slice(start, name_size), "utf-8")

    def setup(self, index: int) -> bytes:
        _, _, name_size, start, setup_size = self._entry(index)
        return self._slice(start + name_size, setup_size)

    def _entry(self, index: int) -> tuple[int, ...]:
        return unpack_from(ENTRY, self._data, self._body + HEAD_SIZE + index * ENTRY_SIZE)

    def _slice(self, start: int, size: int) -> bytes:
        return self._data[self._body + start : self._body + start + size]


def shelf(root: str, game: str) -> tuple[list[Label], list[str]]:
    """The game's packs in play order, and the names of the files that are no sound pack."""
    labels: dict[tuple[int, int, int], Label] = {}
    skipped = []
    try:
        files = sorted(os.listdir(_folder(root)))
    except OSError:
        files = []
    for file in files:
        # Desktops leave these about: ._name and .DS_Store, __pycache__, desktop.ini.
        if file.startswith(".") or file.startswith("__") or file == "desktop.ini":  # noqa: PIE810
            continue
        try:
            label = Label(file, *_read(root, file))
        except Exception:  # each runtime has its own error for short or malformed bytes
            skipped.append(file)
        else:
            if label.game == game:
                labels[label.order, label.id, label.part] = label  # a second copy shows once
    return [labels[place] for place in sorted(labels)], skipped


def load(root: str, label: Label) -> Pack:
    """Raises OSError or ValueError if the file has gone or been damaged since it was listed."""
    return Pack(*_read(root, label.file))


def _folder(root: str) -> str:
    return root.rstrip("/") + "/packs"


def _read(root: str, file: str) -> tuple[bytes, int]:
    """A pack's bytes, checked, and where its body starts in them."""
    path = _folder(root) + "/" + file
    size = os.stat(path)[6]
    if size > _LARGEST_FILE:
        raise ValueError(file)
    with open(path, "rb") as stream:
        data = stream.read(size)
    if file.endswith(".py"):
        data = a2b_base64(data[data.index(b'"') + 1 : data.rindex(b'"')])
    body = data.index(MAGIC) + len(MAGIC) + SEAL_SIZE
    if body > len(data):
        raise ValueError(file)
    version, length, checksum = unpack_from(SEAL, data, body - SEAL_SIZE)
    if version != VERSION or crc32(memoryview(data)[body : body + length]) != checksum:
        raise ValueError(file)
    return data, body
