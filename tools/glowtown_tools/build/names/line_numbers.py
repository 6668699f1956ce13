"""Takes the line numbers out of version 6 bytecode, for a drive that is short of room."""

import io

from glowtown_tools.build.names import name_table, prelude
from glowtown_tools.build.names.name_table import number_bytes, read_number


def without_line_numbers(bytecode: bytes) -> bytes:
    """A traceback still names each file and function, and calls every line 1."""
    stream = io.BytesIO(bytecode)
    for _ in range(name_table.read_slots(stream)[1]):
        name_table.skip_constant(stream)
    return bytecode[: stream.tell()] + _function(stream)


def _function(stream: io.BytesIO) -> bytes:
    head = prelude.read(stream)
    names = b"".join(prelude.read_groups(stream) for _ in range(1 + head.parameters))
    stream.seek(head.cells_at)
    rest = stream.read(head.end - head.cells_at)
    code = head.signature + prelude.sizes(len(names), head.cells) + names + rest
    written = number_bytes(len(code) << prelude.KIND_BITS | head.kind) + code
    if head.has_children:
        children = read_number(stream)
        written += number_bytes(children) + b"".join(_function(stream) for _ in range(children))
    return written
