"""Going through a game's packs: to a given puzzle, to the next, or to the first unsolved."""

from __future__ import annotations

from glowtown.play import packs
from glowtown.play.course import Series
from glowtown.saves.progress import UNSOLVED
from glowtown.saves.record import PUZZLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell


def catalogue(shell: Shell, game: str) -> packs.Catalogue:
    """The packs that this device offers."""
    return packs.Catalogue(shell.board.root, game, shell.settings.levels)


def series_at(shell: Shell, label: packs.Label, index: int) -> Series:
    series = Series(shell, Record(label.game, PUZZLE, b""))
    _go_to(series, label, index)
    return series


def series_of(shell: Shell, labels: packs.Catalogue, record: Record) -> Series | None:
    """Where a saved puzzle stands in its pack, if that is still on the drive."""
    for label in labels:
        if label.id == record.pack_id:
            pack = packs.load(shell.board.root, label)
            for index in range(label.count):
                if pack.serial(index) == record.serial and pack.setup(index) == record.setup:
                    return series_at(shell, label, index)
    return None


def first_unsolved(
    shell: Shell, labels: packs.Catalogue, after_file: str = ""
) -> tuple[packs.Label, int] | None:
    for label in labels:
        if after_file:
            after_file = "" if label.file == after_file else after_file
            continue
        pack = packs.load(shell.board.root, label)
        for index in range(label.count):
            if shell.progress.state(label.id, pack.serial(index)) == UNSOLVED:
                return label, index
    return None


def next_puzzle(series: Series) -> bool:
    shell = series.shell
    try:
        label = packs.label_of(shell.board.root, series.pack_file)
        place: tuple[packs.Label, int] | None = label, series.index + 1
        if series.index + 1 >= label.count:
            place = first_unsolved(shell, catalogue(shell, label.game), label.file)
        if place:
            _go_to(series, *place)
    except (OSError, ValueError):  # the pack has left the drive
        return False
    return place is not None


def _go_to(series: Series, label: packs.Label, index: int) -> None:
    pack = packs.load(series.shell.board.root, label)
    series.pack_file = label.file
    series.index = index
    series.title = str(index + 1) + " " + pack.name(index)
    series.tip = pack.tip(index)
    series.record = record = Record(label.game, PUZZLE, pack.setup(index))
    record.pack_id = label.id
    record.serial = pack.serial(index)
    series.shown, series.idea = None, ""
    if series.tip:
        _teach_its_tip(series)


def _teach_its_tip(series: Series) -> None:
    from glowtown.entry import entry_of
    from glowtown.play.lessons import teach

    entry = entry_of(series.record.game)
    if entry.teaches_in_packs and series.tip <= entry.lessons:
        teach(series, entry.lesson(series.tip), series.tip)
