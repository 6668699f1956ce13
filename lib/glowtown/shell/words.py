"""The player's language. The key "part.name" is the line `name = ...` of words/LANGUAGE/part.txt.

A file stays one run of bytes and is searched in place: a dict would take three times the heap.
"""

from __future__ import annotations

_FOLDER = __file__.replace("\\", "/").rsplit("/", 2)[0] + "/words/"
_PARTS_HELD = 3


class Words:
    def __init__(self, language: str) -> None:
        self._language = language
        self._held: list[tuple[str, bytes]] = []

    def text(self, key: str, values: tuple[object, ...]) -> str:
        """Fill each `{}` from `values`. A `|` in the file is a line break."""
        part, name = key.split(".")
        table = self._table(part)
        needle = ("\n" + name + " = ").encode()
        start = table.find(needle)
        if start < 0:
            raise KeyError(key)
        start += len(needle)
        line = table[start : table.find(b"\n", start)].decode().rstrip().replace("|", "\n")
        return line.format(*values) if values else line

    def forget(self) -> None:
        self._held.clear()

    def _table(self, part: str) -> bytes:
        for name, table in self._held:
            if name == part:
                return table
        del self._held[: 1 - _PARTS_HELD]
        with open(_FOLDER + self._language + "/" + part + ".txt", "rb") as file:
            table = b"\n" + file.read() + b"\n"
        self._held.append((part, table))
        return table
