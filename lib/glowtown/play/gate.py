"""Looks at a slot before a new game takes it."""

from __future__ import annotations

from glowtown.saves.record import saved_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.course import Course
    from glowtown.saves.record import Record
    from glowtown.shell.screen import Screen
    from glowtown.shell.shell import Shell


def admit(shell: Shell, record: Record, course: Course, module: str) -> Record | Screen:
    """The record to play, which is the saved one if it is the same game; or a question."""
    saved = saved_record(shell.store, record.game, record.slot)
    if not (saved and saved.is_touched):
        return record
    if (saved.setup, saved.seats, saved.lesson) != (record.setup, record.seats, record.lesson):
        from glowtown.play.question import replace_saved

        return replace_saved(shell, record, course, module)
    if record.pack_id:  # it may have been begun from its code
        saved.pack_id, saved.serial = record.pack_id, record.serial
    return saved
