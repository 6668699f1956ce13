"""Finds the line of a fault, which TOML's parser does not keep."""

import re

from glowtown_tools.puzzle_files.fields import FieldError
from glowtown_tools.typed_toml import INVISIBLE, line_at


def line_of(fault: FieldError, text: str, bare: str, start: int, end: int) -> int | None:
    """The line of the fault's key between `start` and `end`, or of its row in that key's grid.

    `bare` is `text` with its strings and comments masked.
    """
    key = re.escape(fault.key)
    lines = re.compile(rf"(?im)^[ \t]*+(?:\[puzzle\.)?{key}[ \t]*+[=.\]][ \t]*+")
    found = lines.search(bare, start, end) if fault.key else None
    if not found:
        return None
    line = line_at(text, found.start())
    if fault.row and text.startswith(("'''", '"""'), found.end()):
        grid = text[found.end() + 3 : end].partition(text[found.end() :][:3])[0]
        typed = INVISIBLE.sub("", grid).split("\n")
        rows = [number for number, row in enumerate(typed, line) if row.strip()]
        if fault.row <= len(rows):  # unless the rows are parted by escapes
            return rows[fault.row - 1]
    return line


def line_of_heading(fault: FieldError, bare: str) -> int | None:
    """A [heading] makes a key of the file's own, however far down it stands."""
    key = re.escape(fault.key)
    found = re.search(rf"(?im)^[ \t]*+\[\[?[ \t]*+{key}[ \t]*+[.\]]", bare)
    return line_at(bare, found.start()) if found and fault.key else None
