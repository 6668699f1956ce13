"""Going through a game's packs: to a given puzzle, to the next, or to the first unsolved."""

from __future__ import annotations

from glowtown.play import packs
from glowtown.play.course import Series
from glowtown.saves.ids import FIRST_STEPS_PACK, LAST_PACK, PROGRESS
from glowtown.saves.progress import UNSOLVED
from glowtown.saves.record import PUZZLE, Record, game_key
from glowtown.shell.parts import PACK_ENDING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell


def catalogue(shell: Shell, game: str) -> packs.Catalogue:
    """The packs that this device offers."""
    board, settings = shell.board, shell.settings
    return packs.Catalogue(board.root, game, settings.levels, settings.packs, board.power)


def series_at(shell: Shell, label: packs.Label, index: int) -> Series:
    series = Series(shell, Record(label.game, PUZZLE, b""))
    _go_to(series, label, index)
    return series


def series_of(shell: Shell, labels: packs.Catalogue, record: Record) -> Series | None:
    """Where a saved puzzle stands in its pack, if that is still on the drive."""
    for place in labels.places_of(record.pack_id):
        label = labels[place]
        pack = packs.load(shell.board.root, label)
        for index in range(label.count):
            if pack.serial(index) == record.serial and pack.setup(index) == record.setup:
                return series_at(shell, label, index)
    return None


def name_in(shell: Shell, label: packs.Label, pack: packs.Pack, index: int) -> str:
    """The first steps are lessons, and go by their lessons' names, which are translated."""
    key = label.game + "_lessons.name" + str(pack.tip(index))
    is_lesson = label.id == FIRST_STEPS_PACK and shell.has_text(key)
    return shell.text(key) if is_lesson else pack.name(index)


def flawless_in(shell: Shell, label: packs.Label) -> list[bool]:
    pack, progress = packs.load(shell.board.root, label), shell.progress
    return [progress.is_flawless(label.id, pack.serial(index)) for index in range(label.count)]


def first_unsolved(
    shell: Shell, labels: packs.Catalogue, start: int = 0
) -> tuple[packs.Label, int] | None:
    """From the pack at `start` on, and then from the first."""
    for place in range(len(labels)):
        label = labels[(start + place) % len(labels)]
        states = states_in(shell, label)
        if UNSOLVED in states:
            return label, states.index(UNSOLVED)
    return None


def players_level(shell: Shell, game: str, labels: packs.Catalogue) -> int:
    """The place of the pack of their last solve. An older save has only the furthest to go by."""
    last = shell.store.get(game_key(game, LAST_PACK))
    level = 0
    for place, pack_id in enumerate(labels.ids):
        if last and pack_id == int.from_bytes(last, "little"):
            return place
        if not last and shell.store.get(PROGRESS + pack_id):
            level = place
    return level


def advance(series: Series) -> bool:
    """Move `series` on to the next puzzle, if there is one."""
    shell = series.shell
    try:
        label = packs.label_of(shell.board.root, series.pack_file)
        if series.is_first_solve and _is_finished(shell, label):
            shell.enter(label.game, PACK_ENDING, label.file)
            return False
        place: tuple[packs.Label, int] | None = label, series.index + 1
        if series.index + 1 >= label.count:
            labels = catalogue(shell, label.game)
            own = [at for at in labels.places_of(label.id) if labels[at].file == label.file]
            place = first_unsolved(shell, labels, own[0] + 1 if own else 0)
        if place:
            _go_to(series, *place)
    except (OSError, ValueError):  # the pack has left the drive
        return False
    return place is not None


def states_in(shell: Shell, label: packs.Label) -> list[int]:
    pack, progress = packs.load(shell.board.root, label), shell.progress
    return [progress.state(label.id, pack.serial(index)) for index in range(label.count)]


def _is_finished(shell: Shell, label: packs.Label) -> bool:
    return UNSOLVED not in states_in(shell, label)


def _go_to(series: Series, label: packs.Label, index: int) -> None:
    pack = packs.load(series.shell.board.root, label)
    series.pack_file = label.file
    series.index = index
    series.title = str(index + 1) + " " + name_in(series.shell, label, pack, index)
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
