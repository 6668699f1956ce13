"""The table of names at the head of a version 6 .mpy file. The bytecode refers to them by place."""

import io
from collections.abc import Mapping, Sequence

KNOWN_FORMAT = b"C\x06"  # CircuitPython 9 and 10
_HEADER_BYTES = 4
_IS_BUILT_IN = 1  # the low bit of an entry; the rest is then a number, and otherwise a length
# A constant's kind. Those before the string are single values, such as None.
_STRING, _BYTES, _TUPLE = 5, 6, 10

Slot = str | int  # a name, or the entry of one that is built in


def read(bytecode: bytes) -> list[str]:
    """The names that are spelt out. The first is the file's own."""
    return [slot for slot in read_slots(io.BytesIO(bytecode))[0] if isinstance(slot, str)]


def rewrite(bytecode: bytes, new_names: Mapping[str, str]) -> bytes:
    stream = io.BytesIO(bytecode)
    slots, constants = read_slots(stream)
    slots = [new_names.get(slot, slot) if isinstance(slot, str) else slot for slot in slots]
    return head(bytecode, slots, constants) + stream.read()


def read_slots(stream: io.BytesIO) -> tuple[list[Slot], int]:
    """The table, and the number of constants, at which `stream` is left."""
    stream.seek(_HEADER_BYTES)
    count, constants = read_number(stream), read_number(stream)
    slots: list[Slot] = []
    for _ in range(count):
        entry = read_number(stream)
        slots.append(entry if entry & _IS_BUILT_IN else stream.read((entry >> 1) + 1)[:-1].decode())
    return slots, constants


def head(bytecode: bytes, slots: Sequence[Slot], constants: int) -> bytes:
    """All of a file that comes before its constants, with a new table."""
    pieces = [bytecode[:_HEADER_BYTES], number_bytes(len(slots)), number_bytes(constants)]
    for slot in slots:
        if isinstance(slot, int):
            pieces.append(number_bytes(slot))
        else:
            pieces += [number_bytes(len(slot.encode()) << 1), slot.encode(), b"\0"]
    return b"".join(pieces)


def string_constant(text: str) -> bytes:
    return bytes([_STRING]) + number_bytes(len(text.encode())) + text.encode() + b"\0"


def skip_constant(stream: io.BytesIO) -> None:
    kind = stream.read(1)[0]
    if kind == _TUPLE:
        for _ in range(read_number(stream)):
            skip_constant(stream)
    elif kind >= _STRING:
        stream.read(read_number(stream) + (kind in (_STRING, _BYTES)))


def read_number(stream: io.BytesIO) -> int:
    number, byte = 0, 0x80
    while byte & 0x80:
        byte = stream.read(1)[0]
        number = number << 7 | byte & 0x7F
    return number


def number_bytes(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(number & 0x7F | 0x80)
    return bytes(reversed(groups))
