"""Puzzle packs in the drive's packs/ folder. docs/reference/formats.md gives the layout.

A pack is a module that holds one bytes constant. The constant is read from the file and checked,
and the module is never run: damaged bytecode can crash the VM, a stranger's could do anything,
and an imported name stays on the heap for good.
"""

from __future__ import annotations

import os
from array import array
from binascii import a2b_base64, crc32
from struct import pack, unpack_from

from glowtown import GAMES
from glowtown.saves.ids import FIRST_STEPS_PACK, FIRST_USERS_PACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Iterator
    from typing import Any

MAGIC = b"GLOWPACK"
VERSION = 1
SEAL = "<BHI"  # version, then the body's length and CRC-32
SEAL_SIZE = 7
HEAD = "<HHBbH"  # id, order, part, level, count
HEAD_SIZE = 8
ENTRY = "<HBBHB"  # serial, tip, length of the name, where the name starts, length of the set-up
ENTRY_SIZE = 7
RUNGS_A_PACK = 4  # a Rush takes one puzzle from each quarter of a pack
_LARGEST_FILE = 6000  # a full pack as source, in base 64
_FROM_THE_END = 2
_PIECE = 511  # fills whole blocks of the heap, and holds the longest title
_LEVELS = 5
# A pack's rank, then its place among the files. Big-endian, so the bytes sort as the numbers do.
_RANKED = ">HHHBH"
_RANK_SIZE = 7
_LABELS_HELD = 12  # a whole number of a menu's pages
_MOST_SKIPPED = 8


class _Pieces:
    """A file's bytes, for slices of up to a piece. A well-used heap has no room for them whole."""

    def __init__(self, pieces: list[bytes]) -> None:
        self._pieces = pieces

    def __getitem__(self, span: slice) -> bytes:
        number, start = divmod(span.start, _PIECE)
        stop = start + span.stop - span.start
        found: bytes = self._pieces[number][start:stop]
        if stop > _PIECE and number + 1 < len(self._pieces):
            found += self._pieces[number + 1][: stop - _PIECE]
        return found


class Label:
    """What the picker shows of a pack. The parts of a long puzzle file share one id."""

    def __init__(self, file: str, data: bytes | _Pieces, body: int) -> None:
        self.file = file
        head = data[body : body + HEAD_SIZE]
        self.id, self.order, self.part, self.level, self.count = unpack_from(HEAD, head)
        start = body + HEAD_SIZE + self.count * ENTRY_SIZE
        rest = data[start : start + _PIECE]
        words = str(rest[: rest.index(b"\0")], "utf-8")
        self.game, self.mode, self.title = words.split("\n")

    @property
    def is_graded(self) -> bool:
        """Whether it is one of Glowtown's own levels, from which a Rush takes its puzzles."""
        is_shipped = FIRST_STEPS_PACK < self.id < FIRST_USERS_PACK
        return bool(is_shipped and self.level >= 0 and self.count >= RUNGS_A_PACK)


class Pack:
    """A loaded pack: drop it to get its heap back."""

    def __init__(self, data: bytes | _Pieces, body: int) -> None:
        self._data = data
        self._body = body

    def serial(self, index: int) -> int:
        return self._entry(index)[0]

    def tip(self, index: int) -> int:
        return self._entry(index)[1]

    def name(self, index: int) -> str:
        _, _, name_size, start, _ = self._entry(index)
        return str(self._slice(start, name_size), "utf-8")

    def setup(self, index: int) -> bytes:
        _, _, name_size, start, setup_size = self._entry(index)
        return self._slice(start + name_size, setup_size)

    def _entry(self, index: int) -> tuple[int, ...]:
        return unpack_from(ENTRY, self._slice(HEAD_SIZE + index * ENTRY_SIZE, ENTRY_SIZE))

    def _slice(self, start: int, size: int) -> bytes:
        return self._data[self._body + start : self._body + start + size] if size else b""


class Catalogue:
    """A game's packs in play order. However many there are, only a few labels are in memory.

    With `levels`, a pack that has a level must have one of those. With `names`, it must be among
    them, and they give the order. Reading hundreds of files takes seconds, so meanwhile it feeds
    the watchdog of the board's `power`, and `ids` finds a pack without reading any.
    """

    def __init__(
        self,
        root: str,
        game: str,
        levels: Container[int] = range(_LEVELS),
        names: tuple[str, ...] = (),
        power: Any = None,
    ) -> None:
        self._root = root
        self._power = power
        self.skipped: list[str] = []  # the first files that are no sound pack
        self.has_graded = False
        ranked: list[bytes] = []
        for place, file in enumerate(_files(root)):
            try:
                if self._is_for_another_game(file, game):
                    continue
                label = self._label_of(file)
            except (OSError, ValueError):
                if len(self.skipped) < _MOST_SKIPPED:
                    self.skipped.append(file)
                continue
            turn = _turn_of(label, names)
            if label.game == game and turn >= 0 and (label.level < 0 or label.level in levels):
                ranked.append(pack(_RANKED, turn, label.order, label.id, label.part, place))
                self.has_graded = self.has_graded or label.is_graded
        ranked.sort()
        self._places, self.ids = array("H"), array("H")
        before = b""
        for entry in ranked:
            if entry[:_RANK_SIZE] != before:  # a second copy of a pack shows once
                _, _, pack_id, _, place = unpack_from(_RANKED, entry)
                self._places.append(place)
                self.ids.append(pack_id)
            before = entry[:_RANK_SIZE]
        self._page_start = 0
        self._page: list[Label] = []

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int) -> Label:
        if not 0 <= index < len(self._places):
            raise IndexError(index)
        if not 0 <= index - self._page_start < len(self._page):
            self._page_start = start = index - index % _LABELS_HELD
            files = _files(self._root)
            places = self._places[start : start + _LABELS_HELD]
            self._page = [self._label_of(files[place]) for place in places]
        return self._page[index - self._page_start]

    def __iter__(self) -> Iterator[Label]:
        for index in range(len(self._places)):
            yield self[index]

    def places_of(self, pack_id: int) -> list[int]:
        """A long puzzle file has one for each of its parts."""
        return [place for place, each in enumerate(self.ids) if each == pack_id]

    def _is_for_another_game(self, file: str, game: str) -> bool:
        """A glance at a compiled pack's start, which spares reading and checking all of it."""
        if self._power:
            self._power.feed()
        with open(_folder(self._root) + "/" + file, "rb") as stream:
            first = stream.read(_PIECE)
        start = first.find(MAGIC)
        entries = start + len(MAGIC) + SEAL_SIZE + HEAD_SIZE
        if start < 0 or entries > len(first):
            return False
        count = unpack_from(HEAD, first, entries - HEAD_SIZE)[-1]
        words = first[entries + count * ENTRY_SIZE :]
        for other in GAMES:
            if words.startswith(other.encode() + b"\n"):
                return other != game
        return False

    def _label_of(self, file: str) -> Label:
        if self._power:
            self._power.feed()
        return label_of(self._root, file)


def shelf(root: str, game: str) -> tuple[list[Label], list[str]]:
    """All the game's labels at once, and the names of the files that are no sound pack."""
    catalogue = Catalogue(root, game)
    return list(catalogue), catalogue.skipped


def label_of(root: str, file: str) -> Label:
    """Raises OSError or ValueError unless the file is a sound pack."""
    try:
        label = Label(file, *_read(root, file))
    except (OSError, MemoryError):
        raise
    except Exception:  # each runtime has its own error for short or malformed bytes
        raise ValueError(file)
    if not label.count or label.level >= _LEVELS:
        raise ValueError(file)
    return label


def load(root: str, label: Label) -> Pack:
    """Raises OSError or ValueError if the file has gone or been damaged since it was listed."""
    return Pack(*_read(root, label.file))


def _folder(root: str) -> str:
    return root.rstrip("/") + "/packs"


def _turn_of(label: Label, names: tuple[str, ...]) -> int:
    if not names:
        return 0
    from glowtown.play.pack_names import place_among

    return place_among(label, names)


def _files(root: str) -> list[str]:
    try:
        files = os.listdir(_folder(root))
    except OSError:
        return []
    # Desktops leave these about: ._name and .DS_Store, __pycache__, desktop.ini.
    for place in range(len(files) - 1, -1, -1):
        file = files[place]
        if file[0] == "." or file[:2] == "__" or file == "desktop.ini":
            del files[place]
    files.sort()
    return files


def _read(root: str, file: str) -> tuple[_Pieces, int]:
    """A pack's bytes, checked, and where its body starts in them."""
    with open(_folder(root) + "/" + file, "rb") as stream:
        size = stream.seek(0, _FROM_THE_END)  # os.stat would search the folder a second time
        if size > _LARGEST_FILE:
            raise ValueError(file)
        stream.seek(0)
        if file.endswith(".py"):
            data = stream.read(size)
            data = a2b_base64(data[data.index(b'"') + 1 : data.rindex(b'"')])
            pieces = [data[at : at + _PIECE] for at in range(0, len(data), _PIECE)]
        else:
            pieces = [stream.read(_PIECE) for _ in range(0, size, _PIECE)]
    first = pieces[0] if pieces else b""
    body = first.index(MAGIC) + len(MAGIC) + SEAL_SIZE
    if body > len(first):
        raise ValueError(file)
    version, length, checksum = unpack_from(SEAL, first, body - SEAL_SIZE)
    start, end, found = body, body + length, 0
    for piece in pieces:
        found = crc32(memoryview(piece)[start : max(start, end)], found)
        start, end = 0, end - _PIECE
    if version != VERSION or found != checksum:
        raise ValueError(file)
    return _Pieces(pieces), body
