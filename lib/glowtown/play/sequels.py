"""What comes after a game that is from no pack: the next lesson, a rematch or a fresh set-up."""

from __future__ import annotations

from glowtown.entry import entry_of
from glowtown.saves.record import TABLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.course import Series


def advance(series: Series) -> bool:
    """Move `series` on to its next game, if it has one."""
    shell, record = series.shell, series.record
    entry = entry_of(record.game)
    if record.lesson:
        from glowtown.play.lessons import set_lesson

        number = record.lesson + 1 if series.is_won else record.lesson
        if number > entry.lessons:
            return False
        set_lesson(series, entry, number)
    elif record.kind == TABLE:
        table = entry.table(shell)
        table.resumed(record)
        series.record = table.following()
    else:
        series.record = Record(record.game, record.kind, entry.new_setup(shell.new_seed()))
    return True
