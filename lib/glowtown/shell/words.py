"""The player's language. The key "part.name" is the line `name = ...` of a file, part.txt.

A language's files are in words/LANGUAGE/. A game's own, whose parts are called GAME or
GAME_something, may be in GAME/words/LANGUAGE/ instead. An added language has all its files in
the drive's languages/LANGUAGE/. A line that is missing, empty or unreadable is taken from English.

Only the lines used last stay in memory: three whole files took 4 KB more.
"""

from __future__ import annotations

from glowtown import GAMES
from glowtown.shell.modules import FOLDER

ADDED_LANGUAGES = "/languages/"
_ENGLISH = "en"
_LINES_HELD = 20
_FROM_HERE = 1
_PIECE_BYTES = 512  # a well-used heap has no room for a whole file


class Words:
    def __init__(self, language: str, root: str = "") -> None:
        self._added = root.rstrip("/") + ADDED_LANGUAGES
        self._language = language
        self._keys: list[str] = []  # the most recently used is last
        self._lines: list[str] = []

    def text(self, key: str, values: tuple[object, ...]) -> str:
        """Fill each `{}` from `values`. A `|` in the file is a line break."""
        keys, lines = self._keys, self._lines
        if key in keys:
            place = keys.index(key)
            del keys[place]
            line = lines.pop(place)
        else:
            line = self._look_up(key)
            if len(keys) == _LINES_HELD:
                del keys[0], lines[0]
        keys.append(key)
        lines.append(line)
        try:
            return line.format(*values) if values else line
        except (IndexError, KeyError, ValueError):  # someone's slip in a {} on the drive
            if self._language == _ENGLISH:
                raise
            return Words(_ENGLISH).text(key, values)

    def has(self, key: str) -> bool:
        return key in self._keys or self._line(*key.split(".")) is not None

    def _look_up(self, key: str) -> str:
        part, name = key.split(".")
        line = self._line(part, name)
        if line is None and part == "shell" and name in GAMES:
            return self._line(name, "name") or name[0].upper() + name[1:]
        if line is None and part in GAMES and not self._line(part, "name"):
            return name.replace("_", " ")  # a game that has no words yet shows its keys
        if line is None:
            raise KeyError(key)
        return line

    def _line(self, part: str, name: str) -> str | None:
        game = part if part in GAMES else part.rsplit("_", 1)[0]
        folders: tuple[str, ...] = (FOLDER + "words/", self._added)
        if game in GAMES:
            folders = (FOLDER + game + "/words/",) + folders
        for language in (self._language, _ENGLISH):
            for folder in folders:
                line = _search(folder + language + "/" + part + ".txt", name)
                if line is not None:
                    return line
        return None


def _search(path: str, name: str) -> str | None:
    """Through one buffer: a line that was kept from among much garbage would split the heap."""
    needle = ("\n" + name + " = ").encode()
    overlap = len(needle)
    try:
        with open(path, "rb") as file:
            buffer = bytearray(overlap + _PIECE_BYTES)
            buffer[overlap - 1] = needle[0]  # the first line has no line before it
            piece = memoryview(buffer)[overlap:]
            while count := file.readinto(piece):
                start = buffer.find(needle, 0, overlap + count)
                if start >= 0:
                    file.seek(start - count, _FROM_HERE)
                    return file.readline().decode().rstrip().replace("|", "\n") or None
                buffer[:overlap] = piece[-overlap:]
    except (OSError, UnicodeError):
        pass
    return None
