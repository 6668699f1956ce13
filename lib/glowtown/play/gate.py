"""Looks at a slot before a new game takes it."""

from __future__ import annotations

from glowtown.saves.record import saved_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.record import Record
    from glowtown.shell.shell import Shell


def admit(shell: Shell, record: Record) -> Record | None:
    """The record to play: the saved one if it is the same game. None if another would be lost."""
    saved = saved_record(shell.store, record.game, record.slot)
    if not (saved and saved.is_touched):
        return record
    if (saved.setup, saved.seats, saved.lesson) != (record.setup, record.seats, record.lesson):
        return None
    if record.pack_id:  # it may have been begun from its code
        saved.pack_id, saved.serial = record.pack_id, record.serial
    return saved
