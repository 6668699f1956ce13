"""Reading a game in progress back from its slot. Play only writes, so it does without this."""

from __future__ import annotations

import struct

from glowtown import GAMES
from glowtown.saves.ids import (
    FIRST_SLOT,
    GAME_IN_PROGRESS,
    LATEST_SLOT,
    RECORD_PIECES,
    REDO_AT,
    REDO_PIECES,
    SLOT_SIZE,
    TURN_AT,
)
from glowtown.saves.record import (
    HEADER,
    HEADER_SIZE,
    IS_CLEAN,
    IS_HINTED,
    IS_LESSON,
    PUZZLE,
    TABLE,
    Record,
    game_key,
    latest_slot,
    put_pieces,
    slot_key,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.store import Store


def read_slot(store: Store, game: str, slot: int) -> Record | None:
    if slot < 0:
        slot = latest_slot(store, game)
        if slot < 0:
            return None
    key = slot_key(store, game, slot)
    saved = _get(store, key, RECORD_PIECES)
    if not saved:
        return None
    header = (saved + bytes(HEADER_SIZE))[:HEADER_SIZE]
    kind, flags, pack_id, serial, seat_count, setup_length = struct.unpack(HEADER, header)
    setup_at = HEADER_SIZE + seat_count
    moves_at = setup_at + setup_length
    record = Record(game, kind, saved[setup_at:moves_at], saved[HEADER_SIZE:setup_at])
    record.is_resumed = True
    record.hinted = bool(flags & IS_HINTED)
    record.is_clean = bool(flags & IS_CLEAN)
    record.pack_id = pack_id
    record.serial = serial
    record.lesson = serial if flags & IS_LESSON else 0
    record.moves = _unpacked(saved[moves_at:])
    redo = _unpacked(_get(store, key + REDO_AT, REDO_PIECES))
    while redo:
        record.undone.append(redo[1 : 1 + redo[0]])
        del redo[: 1 + redo[0]]
    note = store.get(key + TURN_AT) or b"\0"
    record.given, record.turn_so_far = note[0], note[1:]
    return record


def adopt(store: Store, game: str) -> None:
    """Version 1.0 had one key for each game, whose value is a slot's first piece as it stands."""
    old_key = GAME_IN_PROGRESS + GAMES.index(game)
    saved = store.get(old_key)
    if saved:
        slot = TABLE if saved[0] == TABLE else PUZZLE
        put_pieces(store, game_key(game, FIRST_SLOT + slot * SLOT_SIZE), SLOT_SIZE, saved)
        store.put(game_key(game, LATEST_SLOT), bytes((slot,)))
        store.put(old_key, b"")


def _get(store: Store, key: int, pieces: int) -> bytes:
    return b"".join([store.get(key + piece) or b"" for piece in range(pieces)])


def _unpacked(packed: bytes) -> list[int]:
    return [packed[at] | packed[at + 1] << 8 for at in range(0, len(packed) - 1, 2)]
