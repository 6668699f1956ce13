"""A game's lessons: which are done, and setting one up."""

from __future__ import annotations

from glowtown.play.course import Series
from glowtown.saves.ids import LESSONS_DONE
from glowtown.saves.record import LESSON, Record, game_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.entry import Entry, Lesson
    from glowtown.shell.shell import Shell


def still_to_do(shell: Shell, entry: Entry) -> list[int]:
    if entry.teaches_in_packs:
        return []
    done = list(shell.store.get(game_key(entry.game, LESSONS_DONE)) or b"")
    return [number for number in range(1, entry.lessons + 1) if number not in done]


def lesson_name(shell: Shell, game: str, number: int) -> str:
    return str(number) + " " + shell.text(game + "_lessons.name" + str(number))


def lesson_series(shell: Shell, entry: Entry, number: int) -> Series:
    series = Series(shell, Record(entry.game, LESSON, b""))
    set_lesson(series, entry, number)
    return series


def set_lesson(series: Series, entry: Entry, number: int) -> None:
    lesson = entry.lesson(number)
    series.record = record = lesson.record
    record.lesson = number
    record.given = len(record.moves)
    teach(series, lesson, number)
    series.title = lesson_name(series.shell, entry.game, number)
    series.tip = number if record.kind == LESSON else 0


def teach(series: Series, lesson: Lesson, number: int) -> None:
    """Have `lesson` shown before the series' next game."""
    series.shown, series.keys = lesson.shown, lesson.keys
    series.idea = series.record.game + "_lessons.idea" + str(number)
