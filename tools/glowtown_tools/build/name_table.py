"""The table of names at the head of a version 6 .mpy file. The bytecode refers to them by place."""

import io
from collections.abc import Iterator, Mapping

KNOWN_FORMAT = b"C\x06"  # CircuitPython 9 and 10
_HEADER_BYTES = 4
_IS_BUILT_IN = 1  # the low bit of an entry; the rest is then a number, and otherwise a length


def read(bytecode: bytes) -> list[str]:
    """The names that are spelt out. The first is the file's own."""
    return [name for name, _, _ in _entries(bytecode)]


def rewrite(bytecode: bytes, new_names: Mapping[str, str]) -> bytes:
    pieces = []
    copied = 0
    for name, start, end in _entries(bytecode):
        text = new_names.get(name, name).encode()
        pieces += [bytecode[copied:start], _number_bytes(len(text) << 1), text, b"\0"]
        copied = end
    return b"".join([*pieces, bytecode[copied:]])


def _entries(bytecode: bytes) -> Iterator[tuple[str, int, int]]:
    stream = io.BytesIO(bytecode)
    stream.seek(_HEADER_BYTES)
    count, _constants = _read_number(stream), _read_number(stream)
    for _ in range(count):
        start = stream.tell()
        entry = _read_number(stream)
        if not entry & _IS_BUILT_IN:
            name = stream.read((entry >> 1) + 1)[:-1].decode()
            yield name, start, stream.tell()


def _read_number(stream: io.BytesIO) -> int:
    number, byte = 0, 0x80
    while byte & 0x80:
        byte = stream.read(1)[0]
        number = number << 7 | byte & 0x7F
    return number


def _number_bytes(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(number & 0x7F | 0x80)
    return bytes(reversed(groups))
