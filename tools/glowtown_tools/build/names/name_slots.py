"""Drops the slots that a module's table of names no longer needs once its names are short.

Each slot takes two bytes of heap. Many hold the same short name, and many are there only for a
parameter, whose name matters only to a call that uses it as a keyword. Others hold strings of up to
ten bytes, which the compiler makes into names that CircuitPython would keep for good.

The layout of version 6 bytecode is in MicroPython's py/bc.h and py/bc0.h.
"""

import io
from collections.abc import Container, Iterator
from typing import NamedTuple

from glowtown_tools.build.names import name_table, prelude
from glowtown_tools.build.names.name_table import Slot, read_number
from glowtown_tools.build.names.prelude import MORE

_TITLE = 0  # the slot of the file's own name, which no keyword can match
# What follows an opcode, by its high four bits.
_NAME, _NUMBERS, _JUMP = 1, (2, 3), 4
_LOAD_NAME_AS_STRING, _LOAD_CONSTANT = 0x10, 0x23
_JUMP_ON, _NO_DISTANCE = 0x42, 0x40
_MODULE, _QUALNAME = 45, 53  # the entries of these built-in names
_FUNCTIONS_NAME, _PARAMETER = -1, -2  # in place of an opcode, for the names before the code
_WITH_AN_EXTRA_BYTE = (0x20, 0x21, 0x40, 0x41, 0x60, 0x61)


class _Use(NamedTuple):
    """Where the bytecode gives the number of a slot, and the opcode just before that."""

    start: int
    end: int
    slot: int
    opcode: int


def compacted(bytecode: bytes, never_keywords: Container[str], loose: Container[str] = ()) -> bytes:
    """No instruction changes its length, so every jump and line number stays true.

    The `loose` strings, which must name nothing, become constants that go when their module does.
    """
    stream = io.BytesIO(bytecode)
    slots, constants = name_table.read_slots(stream)
    constants_at = stream.tell()
    for _ in range(constants):
        name_table.skip_constant(stream)
    code_at = stream.tell()
    edited = bytearray(bytecode)
    strings: list[str] = []
    uses = []
    for use in _without_class_labels(list(_uses_in_function(stream)), slots, edited):
        name = slots[use.slot]
        is_loose = use.opcode == _LOAD_NAME_AS_STRING and isinstance(name, str) and name in loose
        if is_loose and constants + len(strings) < MORE:  # so that its number fits in one byte
            strings += [str(name)] * (name not in strings)
            edited[use.start - 1] = _LOAD_CONSTANT
            _renumber(edited, use, constants + strings.index(str(name)))
        elif use.opcode == _PARAMETER and name in never_keywords:
            uses.append(use._replace(slot=_TITLE))
        else:
            uses.append(use)
    # In the old order, so that no new number is longer than the one that it replaces.
    used = {slots[use.slot] for use in uses} | {slots[_TITLE]}
    kept = list(dict.fromkeys(name for name in slots if name in used))
    for use in uses:
        _renumber(edited, use, kept.index(slots[use.slot]))
    edited[code_at:code_at] = b"".join(map(name_table.string_constant, strings))
    return name_table.head(bytecode, kept, constants + len(strings)) + edited[constants_at:]


def _without_class_labels(uses: list[_Use], slots: list[Slot], bytecode: bytearray) -> list[_Use]:
    """Jump over the four instructions that give each class a `__module__` and a `__qualname__`."""
    skipped: set[_Use] = set()
    for four in zip(uses, uses[1:], uses[2:], uses[3:], strict=False):
        if (slots[four[1].slot], slots[four[3].slot]) == (_MODULE, _QUALNAME):
            at = four[0].start - 1
            bytecode[at : at + 2] = _JUMP_ON, _NO_DISTANCE + four[3].end - (at + 2)
            skipped.update(four)
    return [use for use in uses if use not in skipped]


def _renumber(bytecode: bytearray, use: _Use, number: int) -> None:
    padded = name_table.number_bytes(number).rjust(use.end - use.start, bytes([MORE]))
    bytecode[use.start : use.end] = padded


def _uses_in_function(stream: io.BytesIO) -> Iterator[_Use]:
    head = prelude.read(stream)
    for role in [_FUNCTIONS_NAME] + [_PARAMETER] * head.parameters:
        yield _use(stream, role)
    stream.seek(head.cells_at + head.cells)
    while stream.tell() < head.end:
        opcode = stream.read(1)[0]
        if opcode >> 4 == _NAME:
            yield _use(stream, opcode)
        elif opcode >> 4 in _NUMBERS:
            read_number(stream)
        elif opcode >> 4 == _JUMP and stream.read(1)[0] & MORE:
            stream.read(1)
        stream.read(opcode in _WITH_AN_EXTRA_BYTE)
    for _ in range(read_number(stream) if head.has_children else 0):
        yield from _uses_in_function(stream)


def _use(stream: io.BytesIO, opcode: int) -> _Use:
    start, slot = stream.tell(), read_number(stream)
    return _Use(start, stream.tell(), slot, opcode)
