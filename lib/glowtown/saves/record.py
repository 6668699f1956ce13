"""A game in progress: its set-up and its moves. Undo, resume and a bug report are all this.

Each game has three slots in the save, so that a puzzle, a table game and a lesson never replace
each other.
"""

from __future__ import annotations

import struct

from glowtown import GAMES
from glowtown.saves.ids import (
    FIRST_SLOT,
    GAME_BLOCK_SIZE,
    GAME_BLOCKS,
    GAME_IN_PROGRESS,
    LATEST_SLOT,
    NO_PACK,
    RECORD_PIECES,
    REDO_AT,
    REDO_PIECES,
    SLOT_SIZE,
    TURN_AT,
)
from glowtown.saves.store import LONGEST_VALUE
from glowtown.shell.parts import ITS_LESSON_VIEW, ITS_PUZZLE_VIEW, ITS_TABLE_VIEW
from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.store import Store

# The kinds of record, and also the slots.
PUZZLE = 0
TABLE = 1
LESSON = 2

# Kind, flags, pack, serial, and the lengths of the seats and the set-up that follow.
HEADER = "<BBHHBB"
HEADER_SIZE = 8
IS_HINTED = 1
IS_LESSON = 2  # the serial is then the lesson's number
IS_CLEAN = 4


class Record:
    pack_id = NO_PACK
    serial = 0
    hinted = False
    is_clean = True  # nothing has been undone; a save from version 1.0 cannot tell
    lesson = 0  # its number, if this is one
    given = 0  # how many of the moves came with a lesson, and cannot be taken back
    turn_so_far = b""  # the view's note of a half-made turn
    is_resumed = False

    def __init__(self, game: str, kind: int, setup: bytes, seats: bytes = bytes((PERSON,))) -> None:
        """`seats` holds PERSON or an opponent's strength. An opponent at a puzzle solves it."""
        self.game = game
        self.kind = kind
        self.setup = setup
        self.seats = seats
        self.moves: list[int] = []
        # What each undo took back, for redo. The latest is last.
        self.undone: list[list[int]] = []

    @property
    def view_module(self) -> str:
        return self.game + (ITS_PUZZLE_VIEW, ITS_TABLE_VIEW, ITS_LESSON_VIEW)[self.kind]

    @property
    def slot(self) -> int:
        return LESSON if self.lesson else self.kind

    @property
    def is_touched(self) -> bool:
        """Whether a player would lose anything with it."""
        return len(self.moves) > self.given or bool(self.undone or self.turn_so_far)

    def save(self, store: Store) -> bool:
        """False if it has grown too long, in which case the last save that fitted stays."""
        flags = IS_HINTED * self.hinted | IS_LESSON * bool(self.lesson)
        flags |= IS_CLEAN * self.is_clean
        fields = (self.kind, flags, self.pack_id, self.lesson or self.serial)
        saved = struct.pack(HEADER, *(fields + (len(self.seats), len(self.setup))))
        saved += self.seats + self.setup + _packed(self.moves)
        if len(saved) > RECORD_PIECES * LONGEST_VALUE:
            return False
        redo = b""
        for moves in reversed(self.undone):
            longer = _packed([len(moves)] + moves) + redo
            if len(longer) > REDO_PIECES * LONGEST_VALUE:
                break
            redo = longer
        key = slot_key(store, self.game, self.slot)
        put_pieces(store, key, RECORD_PIECES, saved)
        put_pieces(store, key + REDO_AT, REDO_PIECES, redo)
        has_note = self.given or self.turn_so_far
        store.put(key + TURN_AT, bytes((self.given,)) + self.turn_so_far if has_note else b"")
        store.put(game_key(self.game, LATEST_SLOT), bytes((self.slot,)))
        return True


def saved_record(store: Store, game: str, slot: int = -1) -> Record | None:
    """The game in a slot, or the one played last. Nothing is checked until it is replayed."""
    from glowtown.saves.resuming import read_slot

    return read_slot(store, game, slot)


def forget_record(store: Store, game: str, slot: int = -1) -> None:
    """Empty a slot, or the one played last."""
    latest = latest_slot(store, game)
    if slot < 0 or slot == latest:
        slot = latest
        store.put(game_key(game, LATEST_SLOT), b"")
    if slot >= 0:
        put_pieces(store, slot_key(store, game, slot), SLOT_SIZE, b"")


def latest_slot(store: Store, game: str) -> int:
    """The slot of the game that was on screen last, or -1 if that one has ended."""
    _adopt_older_save(store, game)
    latest = store.get(game_key(game, LATEST_SLOT))
    return latest[0] if latest else -1


def game_key(game: str, place: int) -> int:
    return GAME_BLOCKS + GAMES.index(game) * GAME_BLOCK_SIZE + place


def slot_key(store: Store, game: str, slot: int) -> int:
    _adopt_older_save(store, game)
    return game_key(game, FIRST_SLOT + slot * SLOT_SIZE)


def _adopt_older_save(store: Store, game: str) -> None:
    if store.get(GAME_IN_PROGRESS + GAMES.index(game)):
        from glowtown.saves.resuming import adopt

        adopt(store, game)


def put_pieces(store: Store, key: int, pieces: int, value: bytes) -> None:
    for piece in range(pieces):
        store.put(key + piece, value[piece * LONGEST_VALUE : (piece + 1) * LONGEST_VALUE])


def _packed(numbers: list[int]) -> bytes:
    return struct.pack("<" + "H" * len(numbers), *numbers)
