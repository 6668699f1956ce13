"""What comes after a game has ended: the next puzzle, the next lesson, or a rematch."""

from __future__ import annotations

from glowtown.saves.record import TABLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.course import Series


def advance(series: Series) -> bool:
    """Move `series` on to its next game, if it has one. Each kind imports only what it needs."""
    shell, record = series.shell, series.record
    if series.pack_file:
        from glowtown.play.puzzles import next_puzzle

        return next_puzzle(series)

    from glowtown.entry import entry_of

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
