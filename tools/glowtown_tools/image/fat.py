"""Lays files out as a FAT volume, with the geometry that CircuitPython gives its own drive.

FatFs, which the emulator uses, stamps the time on a volume and cannot label it. This writer
gives the same bytes for the same files, so the web page's download equals the command's.
"""

from __future__ import annotations

import itertools
import re
import struct
from collections.abc import Iterator, Mapping

SECTOR = 512
_LABEL = b"CIRCUITPY  "
_ENTRY = 32
ROOT_ENTRIES = 512
FEW_ROOT_ENTRIES = 128  # as on CircuitPython's smallest drives, which saves 12 KB
_MOST_FAT12_CLUSTERS = 4084
_FIRST_CLUSTER = 2
_MEDIA = 0xF8
_END_OF_CHAIN = 0xFFFF
_DATE = (2020 - 1980) << 9 | 1 << 5 | 1  # 1 January 2020
_IS_LABEL, _IS_LONG_NAME, _IS_FOLDER, _IS_FILE = 0x08, 0x0F, 0x10, 0x20
_LOWER_CASE = 0x18  # of both the stem and the ending
_LAST_PIECE, _PIECE_BYTES = 0x40, 26  # of a long name
_FITS_SHORT_NAME = re.compile(r"[a-z0-9_]{1,8}(\.[a-z0-9_]{1,3})?")

Folder = dict[str, "Folder | bytes"]


class VolumeFullError(Exception):
    def __init__(self, needed: int, room: int) -> None:
        super().__init__(f"the files take {-(-needed // 1024)} KB, and it holds {room // 1024} KB")


def volume(files: Mapping[str, bytes], size: int, root_entries: int = ROOT_ENTRIES) -> bytes:
    """The start of a volume of `size` bytes, up to the end of its last file."""
    root: Folder = {}
    for path, data in sorted(files.items()):
        *steps, name = path.split("/")
        folder = root
        for step in steps:
            inner = folder.setdefault(step, {})
            assert isinstance(inner, dict)
            folder = inner
        folder[name] = data
    return _Volume(size, root_entries).holding(root)


class _Volume:
    def __init__(self, size: int, root_entries: int) -> None:
        self.root_entries = root_entries
        self.sectors = size // SECTOR
        self.cluster = SECTOR if size < 2 << 20 else 2 * SECTOR
        self.bits = 12 if size // self.cluster <= _MOST_FAT12_CLUSTERS else 16
        table_bytes = (size // self.cluster + _FIRST_CLUSTER) * self.bits // 8 + 1
        self.table_sectors = -(-table_bytes // SECTOR)
        self.room = size - (1 + self.table_sectors) * SECTOR - self.root_entries * _ENTRY
        self.table = [0xFF00 | _MEDIA, _END_OF_CHAIN]  # for each cluster, the next of its file
        self.data = bytearray()

    def holding(self, root: Folder) -> bytes:
        listing = _entry(_LABEL, _IS_LABEL, 0) + self._store_all(root, 0)
        if len(self.data) > self.room:
            raise VolumeFullError(len(self.data), self.room)
        return b"".join(
            [
                self._boot_sector(),
                self._packed_table(),
                listing.ljust(self.root_entries * _ENTRY, b"\0"),
                self.data,
            ]
        )

    def _store_all(self, folder: Folder, own_cluster: int) -> bytes:
        """Stores what a folder holds, and gives its entries."""
        entries = []
        for content, (long_name, short_name) in zip(folder.values(), _names(folder), strict=True):
            case = 0 if long_name else _LOWER_CASE
            if isinstance(content, dict):
                cluster = self._store_folder(content, own_cluster)
                entries += [long_name, _entry(short_name, _IS_FOLDER, cluster, 0, case)]
            else:
                cluster = self._store(content)
                entries += [long_name, _entry(short_name, _IS_FILE, cluster, len(content), case)]
        return b"".join(entries)

    def _store_folder(self, folder: Folder, parent: int) -> int:
        # Its place is taken first, as the folders inside it must point back to it.
        length = 2 * _ENTRY + sum(len(long_name) + _ENTRY for long_name, _ in _names(folder))
        start, cluster = len(self.data), self._store(bytes(length))
        dots = _entry(b".", _IS_FOLDER, cluster) + _entry(b"..", _IS_FOLDER, parent)
        self.data[start : start + length] = dots + self._store_all(folder, cluster)
        return cluster

    def _store(self, content: bytes) -> int:
        if not content:
            return 0
        first, count = len(self.table), -(-len(content) // self.cluster)
        self.table += [*range(first + 1, first + count), _END_OF_CHAIN]
        self.data += content.ljust(count * self.cluster, b"\0")
        return min(first, _END_OF_CHAIN)  # past that, the volume is refused as full

    def _packed_table(self) -> bytes:
        mask = (1 << self.bits) - 1
        packed = sum((link & mask) << index * self.bits for index, link in enumerate(self.table))
        return packed.to_bytes(self.table_sectors * SECTOR, "little")

    def _boot_sector(self) -> bytes:
        fields = [
            ("11s", b"\xeb\xfe\x90MSDOS5.0"),
            ("H", SECTOR),
            ("B", self.cluster // SECTOR),
            ("H", 1),  # sectors before the table
            ("B", 1),  # copies of the table
            ("H", self.root_entries),
            ("H", self.sectors),
            ("B", _MEDIA),
            ("H", self.table_sectors),
            ("H", 63),  # sectors in a track
            ("H", 255),  # heads
            ("I4x", 1),  # hidden sectors: CircuitPython makes up a partition table
            ("Bx", 0x80),  # a fixed disk
            ("B", 0x29),  # a serial number, a label and a type follow
            ("4s", b"GLOW"),
            ("11s", _LABEL),
            ("8s", b"FAT%d   " % self.bits),
        ]
        header = b"".join(struct.pack("<" + form, value) for form, value in fields)
        return header.ljust(SECTOR - 2, b"\0") + b"\x55\xaa"


def _entry(short_name: bytes, kind: int, cluster: int, size: int = 0, case: int = 0) -> bytes:
    dates = (_DATE,) * 3  # made, read and written
    return struct.pack("<11sBB3xHH4xHHI", short_name.ljust(11), kind, case, *dates, cluster, size)


def _names(folder: Folder) -> Iterator[tuple[bytes, bytes]]:
    """For each name: the entries that spell it out, if it needs any, and its 8.3 form."""
    serials = itertools.count(1)
    for name in folder:
        stem, _, ending = name.upper().lstrip(".").partition(".")
        if _FITS_SHORT_NAME.fullmatch(name):
            yield b"", f"{stem:8}{ending:3}".encode()
        else:
            stem, ending = (re.sub("[^A-Z0-9]", "_", part) for part in (stem, ending))
            tail = f"~{next(serials)}"
            short_name = f"{stem[: 8 - len(tail)] + tail:8}{ending[:3]:3}".encode()
            yield _long_name(name, short_name), short_name


def _long_name(name: str, short_name: bytes) -> bytes:
    check = 0
    for letter in short_name:
        check = ((check >> 1 | check << 7) + letter) & 0xFF
    letters = name.encode("utf-16-le")
    count = -(-len(letters) // _PIECE_BYTES)
    letters = (letters + b"\0\0").ljust(count * _PIECE_BYTES, b"\xff")
    entries = []
    for number in range(count, 0, -1):
        piece = letters[(number - 1) * _PIECE_BYTES : number * _PIECE_BYTES]
        order = number | _LAST_PIECE if number == count else number
        fields = (order, piece[:10], _IS_LONG_NAME, check, piece[10:22], piece[22:])
        entries.append(struct.pack("<B10sBxB12s2x4s", *fields))
    return b"".join(entries)
