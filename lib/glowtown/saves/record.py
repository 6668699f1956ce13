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
_HEADER = "<BBHHBB"
_HEADER_SIZE = 8
_HINTED = 1
_IS_LESSON = 2  # the serial is then the lesson's number
_IS_CLEAN = 4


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
        flags = _HINTED * self.hinted | _IS_LESSON * bool(self.lesson)
        flags |= _IS_CLEAN * self.is_clean
        fields = (self.kind, flags, self.pack_id, self.lesson or self.serial)
        saved = struct.pack(_HEADER, *(fields + (len(self.seats), len(self.setup))))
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
        _put(store, key, RECORD_PIECES, saved)
        _put(store, key + REDO_AT, REDO_PIECES, redo)
        has_note = self.given or self.turn_so_far
        store.put(key + TURN_AT, bytes((self.given,)) + self.turn_so_far if has_note else b"")
        store.put(game_key(self.game, LATEST_SLOT), bytes((self.slot,)))
        return True


def saved_record(store: Store, game: str, slot: int = -1) -> Record | None:
    """The game in a slot, or the one played last. Nothing is checked until it is replayed."""
    if slot < 0:
        slot = latest_slot(store, game)
        if slot < 0:
            return None
    key = slot_key(store, game, slot)
    saved = _get(store, key, RECORD_PIECES)
    if not saved:
        return None
    header = (saved + bytes(_HEADER_SIZE))[:_HEADER_SIZE]
    kind, flags, pack_id, serial, seat_count, setup_length = struct.unpack(_HEADER, header)
    setup_at = _HEADER_SIZE + seat_count
    moves_at = setup_at + setup_length
    record = Record(game, kind, saved[setup_at:moves_at], saved[_HEADER_SIZE:setup_at])
    record.is_resumed = True
    record.hinted = bool(flags & _HINTED)
    record.is_clean = bool(flags & _IS_CLEAN)
    record.pack_id = pack_id
    record.serial = serial
    record.lesson = serial if flags & _IS_LESSON else 0
    record.moves = _unpacked(saved[moves_at:])
    redo = _unpacked(_get(store, key + REDO_AT, REDO_PIECES))
    while redo:
        record.undone.append(redo[1 : 1 + redo[0]])
        del redo[: 1 + redo[0]]
    note = store.get(key + TURN_AT) or b"\0"
    record.given, record.turn_so_far = note[0], note[1:]
    return record


def forget_record(store: Store, game: str, slot: int = -1) -> None:
    """Empty a slot, or the one played last."""
    latest = latest_slot(store, game)
    if slot < 0 or slot == latest:
        slot = latest
        store.put(game_key(game, LATEST_SLOT), b"")
    if slot >= 0:
        _put(store, slot_key(store, game, slot), SLOT_SIZE, b"")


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
    """Version 1.0 had one key for each game, whose value is a slot's first piece as it stands."""
    old_key = GAME_IN_PROGRESS + GAMES.index(game)
    saved = store.get(old_key)
    if saved:
        slot = TABLE if saved[0] == TABLE else PUZZLE
        _put(store, game_key(game, FIRST_SLOT + slot * SLOT_SIZE), SLOT_SIZE, saved)
        store.put(game_key(game, LATEST_SLOT), bytes((slot,)))
        store.put(old_key, b"")


def _put(store: Store, key: int, pieces: int, value: bytes) -> None:
    for piece in range(pieces):
        store.put(key + piece, value[piece * LONGEST_VALUE : (piece + 1) * LONGEST_VALUE])


def _get(store: Store, key: int, pieces: int) -> bytes:
    return b"".join([store.get(key + piece) or b"" for piece in range(pieces)])


def _packed(numbers: list[int]) -> bytes:
    return struct.pack("<" + "H" * len(numbers), *numbers)


def _unpacked(packed: bytes) -> list[int]:
    return [packed[at] | packed[at + 1] << 8 for at in range(0, len(packed) - 1, 2)]
