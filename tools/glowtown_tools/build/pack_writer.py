"""Turns a puzzle file into packs, in the layout that `glowtown.play.packs` reads."""

import base64
import struct
import zlib
from collections.abc import Iterator, Sequence

from glowtown.play import packs
from glowtown_tools.errors import UserError, printable, quoted
from glowtown_tools.puzzle_files import Entry, PuzzleFile

# A loaded pack may hold 4 KB of heap. The rest is for the .mpy's own bytes and two small objects.
LARGEST_PACK = 3700
NAME_LENGTH = 60
_MOST_PARTS = _LONGEST_SETUP = 255  # each is counted in a byte
_ROOM_FOR_PART_NUMBER = len(" 999/999")


def pack_up(puzzles: PuzzleFile, title: str) -> list[bytes]:
    """One pack, or several numbered parts if the file is too long for one."""
    title = _for_device(title).decode()
    room = LARGEST_PACK - len(_pack(puzzles, title, 0, [])) - _ROOM_FOR_PART_NUMBER
    parts = list(_split(puzzles.puzzles, room))
    _check_sizes(puzzles, parts)
    if len(parts) == 1:
        return [_pack(puzzles, title, 0, parts[0])]
    return [
        _pack(puzzles, f"{title} {number}/{len(parts)}".strip(), number, entries)
        for number, entries in enumerate(parts, 1)
    ]


def module_to_compile(pack: bytes) -> bytes:
    return b"PACK = %r\n" % pack


def source_module(pack: bytes) -> bytes:
    """The pack for a drive with no compiled code. A device decodes base 64 without a parser."""
    return b'from binascii import a2b_base64\n\nPACK = a2b_base64("%s")\n' % base64.b64encode(pack)


def _check_sizes(puzzles: PuzzleFile, parts: list[list[Entry]]) -> None:
    if len(parts) > _MOST_PARTS:
        raise UserError(
            f"{puzzles.path}: its puzzles would fill {len(parts)} packs, and a file can have "
            f"{_MOST_PARTS}; keep the first {sum(map(len, parts[:_MOST_PARTS]))}, or split it up"
        )
    for entry in puzzles.puzzles:
        if len(entry.setup) > _LONGEST_SETUP:
            raise UserError(
                f"{puzzles.path}: {quoted(entry.name)} takes {len(entry.setup)} bytes, and the "
                f"device has room for {_LONGEST_SETUP} a puzzle; make it smaller"
            )


def _for_device(name: str) -> bytes:
    return printable(name)[:NAME_LENGTH].encode()


def _split(entries: Sequence[Entry], room: int) -> Iterator[list[Entry]]:
    part: list[Entry] = []
    used = 0
    for entry in entries:
        size = packs.ENTRY_SIZE + len(_for_device(entry.name)) + len(entry.setup)
        if used + size > room:
            yield part
            part, used = [], 0
        part.append(entry)
        used += size
    yield part


def _pack(puzzles: PuzzleFile, title: str, part: int, entries: list[Entry]) -> bytes:
    index = struct.pack(
        packs.HEAD, puzzles.pack_id, puzzles.place, part, puzzles.level, len(entries)
    )
    index_size = packs.HEAD_SIZE + len(entries) * packs.ENTRY_SIZE
    rest = f"{puzzles.game}\n{puzzles.mode}\n{title}\0".encode()
    for entry in entries:
        name = _for_device(entry.name)
        start = index_size + len(rest)
        index += struct.pack(
            packs.ENTRY, entry.serial, entry.tip, len(name), start, len(entry.setup)
        )
        rest += name + entry.setup
    body = index + rest
    return packs.MAGIC + struct.pack(packs.SEAL, packs.VERSION, len(body), zlib.crc32(body)) + body
