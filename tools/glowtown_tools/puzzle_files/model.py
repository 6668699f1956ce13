"""What a puzzle file holds, once it has been read and checked."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import glowtown
from glowtown.saves import ids
from glowtown_tools import games

FORMAT = 1
GAMES = glowtown.GAMES
MODES = tuple(dict.fromkeys(mode for game in GAMES for mode in games.fact(game, "MODES", ())))
LEVELS = ("starter", "junior", "expert", "master", "wizard")
NO_LEVEL = -1
FIRST_USERS_ID = ids.FIRST_USERS_PACK
LAST_ID = 65535


@dataclass(frozen=True)
class Entry:
    name: str
    setup: bytes
    serial: int  # with the pack's id, this is how a save knows the puzzle
    level: int = NO_LEVEL  # an index into LEVELS, where the puzzle has a level of its own
    tip: int = 0  # the lesson that the device shows with it, if any


@dataclass(frozen=True)
class PuzzleFile:
    game: str
    puzzles: Sequence[Entry]
    id: int | None = None
    title: str = ""
    mode: str = ""
    level: int = NO_LEVEL
    order: int | None = None  # its place in the picker
    path: Path = field(default=Path("puzzles.toml"), compare=False)

    @property
    def pack_id(self) -> int:
        """Saves are keyed by this, so the way that it follows from a file's name is for good."""
        if self.id is not None:
            return self.id
        name = f"{self.game}/{self.path.stem.lower()}".encode(errors="replace")
        return FIRST_USERS_ID + zlib.crc32(name) % (LAST_ID + 1 - FIRST_USERS_ID)

    @property
    def place(self) -> int:
        return self.pack_id if self.order is None else self.order

    @property
    def heading(self) -> str:
        return self.title or self.path.stem

    def level_of(self, entry: Entry) -> int:
        return self.level if entry.level == NO_LEVEL else entry.level
