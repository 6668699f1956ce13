"""A text file of named parts, which stay on the drive until they are wanted: the heap is too small.

Each part begins with `=` and its name, and ends at a blank line. A name may come more than once.
"""

from __future__ import annotations

from array import array

from glowtown.shell.modules import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_MARK = b"="
_BLOCK = 128
_LONGEST_NAME = 24


class Album:
    def __init__(self, name: str) -> None:
        self._path = FOLDER + "belts/parade/" + name + ".txt"
        self._marks = array("H")  # where each part begins
        self.names: list[bytes] = []
        with open(self._path, "rb") as file:
            length = 0
            while block := file.read(_BLOCK):
                at = -1
                while (at := block.find(_MARK, at + 1)) >= 0:
                    self._marks.append(length + at)
                length += len(block)
            for mark in self._marks:
                file.seek(mark + 1)
                self.names.append(file.read(_LONGEST_NAME).split()[0])

    def parts(self, name: bytes) -> Iterator[list[list[bytes]]]:
        """Each part of that name as the words of its lines, from the name on."""
        for place, each in enumerate(self.names):
            if each == name:
                lines = []
                with open(self._path, "rb") as file:
                    file.seek(self._marks[place] + 1)
                    # A line at a time: a kiosk's heap may have no gap for a whole picture.
                    while words := file.readline().split():
                        lines.append(words)
                yield lines
