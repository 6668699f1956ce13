"""The player's language. The key "part.name" is the line `name = ...` of words/LANGUAGE/part.txt.

A file stays as bytes and is searched in place: a dict would take three times the heap.
"""

from __future__ import annotations

_FOLDER = __file__.replace("\\", "/").rsplit("/", 2)[0] + "/words/"
_PARTS_HELD = 3
_PIECE_BYTES = 320  # and the rest of the line; a well-used heap has no room for a whole file


class Words:
    def __init__(self, language: str) -> None:
        self._language = language
        self._held: list[tuple[str, list[bytes]]] = []

    def text(self, key: str, values: tuple[object, ...]) -> str:
        """Fill each `{}` from `values`. A `|` in the file is a line break."""
        part, name = key.split(".")
        needle = ("\n" + name + " = ").encode()
        for piece in self._pieces(part):
            start = piece.find(needle)
            if start >= 0:
                break
        else:
            raise KeyError(key)
        start += len(needle)
        line = piece[start : piece.find(b"\n", start)].decode().rstrip().replace("|", "\n")
        return line.format(*values) if values else line

    def _pieces(self, part: str) -> list[bytes]:
        for name, pieces in self._held:
            if name == part:
                return pieces
        del self._held[: 1 - _PARTS_HELD]
        pieces = []
        with open(_FOLDER + self._language + "/" + part + ".txt", "rb") as file:
            while piece := file.read(_PIECE_BYTES):
                pieces.append(b"\n" + piece + file.readline() + b"\n")
        self._held.append((part, pieces))
        return pieces
