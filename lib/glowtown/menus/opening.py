"""From a menu into play: a saved game, a lesson, a puzzle, or whichever of them comes next."""

from __future__ import annotations

from glowtown.entry import entry_of
from glowtown.play import lessons, puzzles
from glowtown.play.course import Course, Series
from glowtown.saves.record import LESSON, PUZZLE, TABLE, Record, latest_slot, saved_record
from glowtown.shell import modules
from glowtown.shell.parts import ITS_MENU, PLAY_SCREEN, QUESTION_SCREEN, TEACHING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.entry import Entry
    from glowtown.play.packs import Catalogue
    from glowtown.shell.shell import Shell


def play(shell: Shell, record: Record, course: Course | None = None) -> None:
    may_teach = isinstance(course, Series) and (
        record.lesson or entry_of(record.game).teaches_in_packs
    )
    shell.enter(record.game, TEACHING if may_teach else PLAY_SCREEN, record, course)


def saved_slots(shell: Shell, game: str) -> list[int]:
    """The slots that hold a game in progress, with the one played last in front."""
    latest = latest_slot(shell.store, game)
    slots = [slot for slot in (TABLE, PUZZLE, LESSON) if saved_record(shell.store, game, slot)]
    return [slot for slot in slots if slot == latest] + [slot for slot in slots if slot != latest]


def resume(shell: Shell, game: str, slot: int, labels: Catalogue | None = None) -> None:
    """Carry on with the game in a slot. `labels` saves reading the packs again."""
    record = saved_record(shell.store, game, slot)
    if not record:
        return
    entry = entry_of(game)
    try:
        if record.slot != slot or record.lesson > entry.lessons:
            raise ValueError(slot)
        entry.check(record)
    except MemoryError:
        raise
    except Exception:  # each runtime has its own error for short or malformed bytes
        shell.enter(game, QUESTION_SCREEN, record, slot)
        return
    if not entry.resume(shell, record):
        play(shell, record, _course_of(shell, entry, record, labels))


def learn(shell: Shell, entry: Entry, number: int) -> None:
    series = lessons.lesson_series(shell, entry, number)
    play(shell, series.record, series)


def play_next_puzzle(shell: Shell, entry: Entry, labels: Catalogue) -> None:
    """The next unsolved one at the player's level, or a fresh one in a game that has no packs."""
    if labels:
        level = puzzles.players_level(shell, entry.game, labels)
        label, index = puzzles.first_unsolved(shell, labels, level) or (labels[level], 0)
        series = puzzles.series_at(shell, label, index)
    else:
        series = Series(shell, Record(entry.game, PUZZLE, entry.new_setup(shell.new_seed())))
    play(shell, series.record, series)


def start(shell: Shell, game: str) -> None:
    """Begin to play with no menu on the way, as for someone who has just walked up."""
    entry = entry_of(game)
    slots, to_do = saved_slots(shell, game), lessons.still_to_do(shell, entry)
    if modules.exists(game + ITS_MENU):
        shell.enter(game)
    elif slots:
        resume(shell, game, slots[0])
    elif to_do:
        learn(shell, entry, to_do[0])
    elif entry.table_key:
        record = entry.table(shell).following()
        play(shell, record, Series(shell, record))
    else:
        labels = puzzles.catalogue(shell, game)
        if labels or not entry.needs_packs:
            play_next_puzzle(shell, entry, labels)
        else:
            shell.enter(game)


def _course_of(shell: Shell, entry: Entry, record: Record, labels: Catalogue | None) -> Course:
    series: Series | None = None
    if record.lesson:
        series = lessons.lesson_series(shell, entry, record.lesson)
    elif record.kind == TABLE:
        series = Series(shell, record) if entry.table_key else None
    else:
        labels = puzzles.catalogue(shell, entry.game) if labels is None else labels
        series = puzzles.series_of(shell, labels, record)
    return series or Course()
