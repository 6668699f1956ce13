"""Drops the slots that a module's table of names no longer needs once its names are short.

Each slot takes two bytes of heap. Many hold the same short name, and many are there only for a
parameter, whose name matters only to a call that uses it as a keyword. Others hold strings of up to
ten bytes, which the compiler makes into names that CircuitPython would keep for good.

The layout of version 6 bytecode is in MicroPython's py/bc.h and py/bc0.h.
"""

import io
from collections.abc import Container, Iterator
from typing import NamedTuple

from glowtown_tools.build.names import name_table
from glowtown_tools.build.names.name_table import Slot, read_number

_TITLE = 0  # the slot of the file's own name, which no keyword can match
_MORE = 0x80
# A constant's kind. Those before the string are single values, such as None.
_STRING, _BYTES, _TUPLE = 5, 6, 10
_HAS_CHILDREN = 4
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
        _skip_constant(stream)
    code_at = stream.tell()
    edited = bytearray(bytecode)
    strings: list[str] = []
    uses = []
    for use in _without_class_labels(list(_uses_in_function(stream)), slots, edited):
        name = slots[use.slot]
        is_loose = use.opcode == _LOAD_NAME_AS_STRING and isinstance(name, str) and name in loose
        if is_loose and constants + len(strings) < _MORE:  # so that its number fits in one byte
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
    edited[code_at:code_at] = b"".join(map(_constant, strings))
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
    padded = name_table.number_bytes(number).rjust(use.end - use.start, bytes([_MORE]))
    bytecode[use.start : use.end] = padded


def _constant(text: str) -> bytes:
    return bytes([_STRING]) + name_table.number_bytes(len(text.encode())) + text.encode() + b"\0"


def _skip_constant(stream: io.BytesIO) -> None:
    kind = stream.read(1)[0]
    if kind == _TUPLE:
        for _ in range(read_number(stream)):
            _skip_constant(stream)
    elif kind >= _STRING:
        stream.read(read_number(stream) + (kind in (_STRING, _BYTES)))


def _uses_in_function(stream: io.BytesIO) -> Iterator[_Use]:
    kind = read_number(stream)
    end = stream.tell() + (kind >> 3)
    parameters, sizes = _count_parameters(_groups(stream)), _groups(stream)
    # The sizes of the names with the line numbers, and of the closure's cells, are interleaved.
    opcodes_at = stream.tell() + sum(
        ((group & 0x7E) >> 1 << 6 * place) + ((group & 1) << place)
        for place, group in enumerate(sizes)
    )
    for role in [_FUNCTIONS_NAME] + [_PARAMETER] * parameters:
        yield _use(stream, role)
    stream.seek(opcodes_at)
    while stream.tell() < end:
        opcode = stream.read(1)[0]
        if opcode >> 4 == _NAME:
            yield _use(stream, opcode)
        elif opcode >> 4 in _NUMBERS:
            read_number(stream)
        elif opcode >> 4 == _JUMP and stream.read(1)[0] & _MORE:
            stream.read(1)
        stream.read(opcode in _WITH_AN_EXTRA_BYTE)
    for _ in range(read_number(stream) if kind & _HAS_CHILDREN else 0):
        yield from _uses_in_function(stream)


def _use(stream: io.BytesIO, opcode: int) -> _Use:
    start, slot = stream.tell(), read_number(stream)
    return _Use(start, stream.tell(), slot, opcode)


def _groups(stream: io.BytesIO) -> bytes:
    groups = stream.read(1)
    while groups[-1] & _MORE:
        groups += stream.read(1)
    return groups


def _count_parameters(signature: bytes) -> int:
    """The first byte has two bits of the positional ones, and each later byte one of each kind."""
    first, *rest = signature
    return (first & 3) + sum(
        ((group & 4) + (group >> 3 & 1)) << place for place, group in enumerate(rest)
    )
