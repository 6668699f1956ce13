"""The head of a function in version 6 bytecode, as MicroPython's py/bc.h lays it out.

After it come the function's name, its parameters' names, its line numbers, its closure's cells,
its opcodes, and then the functions inside it.
"""

import io
from typing import NamedTuple

from glowtown_tools.build.names.name_table import read_number

MORE = 0x80  # in a byte that is not the last of its number
KIND_BITS = 3
_HAS_CHILDREN = 4


class Prelude(NamedTuple):
    kind: int
    signature: bytes
    cells_at: int
    cells: int
    end: int  # of its opcodes

    @property
    def has_children(self) -> bool:
        return bool(self.kind & _HAS_CHILDREN)

    @property
    def parameters(self) -> int:
        """The first byte has two bits of the positional ones, and each later one a bit of both."""
        first, *rest = self.signature
        return (first & 3) + sum(
            ((group & 4) + (group >> 3 & 1)) << place for place, group in enumerate(rest)
        )


def read(stream: io.BytesIO) -> Prelude:
    """Leaves `stream` at the function's name."""
    length, kind = divmod(read_number(stream), 1 << KIND_BITS)
    end = stream.tell() + length
    signature, groups = read_groups(stream), read_groups(stream)
    names_and_lines = sum((group & 0x7E) >> 1 << 6 * place for place, group in enumerate(groups))
    cells = sum((group & 1) << place for place, group in enumerate(groups))
    return Prelude(kind, signature, stream.tell() + names_and_lines, cells, end)


def sizes(names_and_lines: int, cells: int) -> bytes:
    """Each byte holds six bits of the first size, and one of the second."""
    group = (names_and_lines & 0x3F) << 1 | cells & 1
    rest = names_and_lines >> 6, cells >> 1
    return bytes([group | MORE]) + sizes(*rest) if any(rest) else bytes([group])


def read_groups(stream: io.BytesIO) -> bytes:
    groups = stream.read(1)
    while groups[-1] & MORE:
        groups += stream.read(1)
    return groups
