"""A game in progress: its set-up and its moves. Undo, resume and a bug report are all this."""

from __future__ import annotations

import struct

from glowtown import GAMES
from glowtown.saves.store import GAME_IN_PROGRESS
from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.store import Store

PUZZLE = 0
TABLE = 1
LESSON = 2
_VIEWS = (".puzzle_view", ".table_view", ".lesson_view")

NO_PACK = 0
# Kind, hinted, pack, serial, and the lengths of the seats and the set-up that follow.
_HEADER = "<BBHHBB"
_LONGEST_SAVE = 255


class Record:
    pack_id = NO_PACK
    serial = 0
    hinted = False

    def __init__(self, game: str, kind: int, setup: bytes, seats: bytes = bytes((PERSON,))) -> None:
        """`seats` holds PERSON or an opponent's strength. An opponent at a puzzle solves it."""
        self.game = game
        self.kind = kind
        self.setup = setup
        self.seats = seats
        self.moves: list[int] = []

    @property
    def view_module(self) -> str:
        return self.game + _VIEWS[self.kind]

    def save(self, store: Store) -> None:
        body = self.seats + self.setup + struct.pack("<" + "H" * len(self.moves), *self.moves)
        saved = b""
        if struct.calcsize(_HEADER) + len(body) <= _LONGEST_SAVE:
            fields = (self.kind, self.hinted, self.pack_id, self.serial)
            saved = struct.pack(_HEADER, *(fields + (len(self.seats), len(self.setup)))) + body
        store.put(_key(self.game), saved)


def saved_record(store: Store, game: str) -> Record | None:
    saved = store.get(_key(game))
    if not saved:
        return None
    kind, hinted, pack_id, serial, seat_count, setup_length = struct.unpack_from(_HEADER, saved)
    seats_at = struct.calcsize(_HEADER)
    setup_at = seats_at + seat_count
    moves_at = setup_at + setup_length
    record = Record(game, kind, saved[setup_at:moves_at], saved[seats_at:setup_at])
    record.hinted = bool(hinted)
    record.pack_id = pack_id
    record.serial = serial
    record.moves = [saved[at] | saved[at + 1] << 8 for at in range(moves_at, len(saved), 2)]
    return record


def forget_record(store: Store, game: str) -> None:
    store.put(_key(game), b"")


def _key(game: str) -> int:
    return GAME_IN_PROGRESS + GAMES.index(game)
