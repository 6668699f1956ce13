"""A game's packs, as menu items and as a course that runs from each puzzle to the next unsolved."""

from __future__ import annotations

from glowtown.icons import PLAY, PUZZLES, RESUME
from glowtown.play import packs
from glowtown.play.course import Course
from glowtown.saves.progress import HINTED, SOLVED, UNSOLVED
from glowtown.saves.record import PUZZLE, Record, saved_record
from glowtown.shell.menu import Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.shell.shell import Shell

_FIRST_STEPS = 1
_FIRST_USER_ID = 256


class Shelf(Course):
    """Holds one pack at a time. A game's menu makes one and lists its items."""

    def __init__(self, shell: Shell, game: str) -> None:
        self._shell = shell
        self._game = game
        labels, skipped = packs.shelf(shell.board.root, game)
        levels = shell.settings.levels
        self.labels = [label for label in labels if label.level < 0 or label.level in levels]
        self._label: packs.Label | None = None
        self._pack: packs.Pack | None = None
        self._index = 0
        if skipped:
            shell.say(shell.text("shell.skipped", ", ".join(skipped)))

    def resume_items(self, other_course: Callable[[Record], Course] | None = None) -> list[Item]:
        """The saved game, if there is one. `other_course` serves one that is from no pack."""
        record = saved_record(self._shell.store, self._game)
        if not record:
            return []

        def resume() -> None:
            course = self if self._find(record) else other_course and other_course(record)
            self._shell.open("play.play", record, course)

        return [Item(self._shell.text("shell.resume"), RESUME, resume)]

    def next_puzzle_items(self) -> list[Item]:
        item = Item(self._shell.text("shell.next_puzzle"), PLAY, self._play_first_unsolved)
        return [item] if self.labels else []

    def picker_items(self) -> list[Item]:
        shell = self._shell
        item = Item(shell.text("shell.puzzles"), PUZZLES, lambda: shell.open("play.picker", self))
        return [item] if self.labels else []

    def name_of(self, label: packs.Label) -> str:
        if label.id == _FIRST_STEPS:
            return self._shell.text("shell.first_steps")
        if label.id < _FIRST_USER_ID and label.level >= 0:
            name = self._shell.text("shell.level" + str(label.level))
            return self._shell.text("shell." + label.mode, name) if label.mode else name
        return label.title or label.file

    def pack(self, label: packs.Label) -> packs.Pack:
        if label is not self._label or not self._pack:
            self._pack = None
            self._pack = packs.load(self._shell.board.root, label)
            self._label = label
        return self._pack

    def states(self, label: packs.Label) -> bytes:
        """UNSOLVED, HINTED or SOLVED for each puzzle of a pack."""
        pack, progress = self.pack(label), self._shell.progress
        return bytes(progress.state(label.id, pack.serial(index)) for index in range(label.count))

    def play(self, label: packs.Label, index: int) -> None:
        self._shell.open("play.play", self._record(label, index), self)

    def won(self, record: Record) -> None:
        self._shell.progress.mark(
            record.pack_id, record.serial, HINTED if record.hinted else SOLVED
        )

    def following(self) -> Record | None:
        label = self._label
        if label and self._index + 1 < label.count:
            return self._record(label, self._index + 1)
        try:
            return self._first_unsolved(self.labels.index(label) + 1 if label else 0)
        except MemoryError:  # no room for the next pack beside a game; the menu has plenty
            return None

    def _play_first_unsolved(self) -> None:
        record = self._first_unsolved(0) or self._record(self.labels[0], 0)
        self._shell.open("play.play", record, self)

    def _first_unsolved(self, first_label: int) -> Record | None:
        for label in self.labels[first_label:]:
            pack = self.pack(label)
            for index in range(label.count):
                if self._shell.progress.state(label.id, pack.serial(index)) == UNSOLVED:
                    return self._record(label, index)
        return None

    def _find(self, record: Record) -> bool:
        for label in self.labels:
            if label.id == record.pack_id:
                pack = self.pack(label)
                for index in range(label.count):
                    if pack.serial(index) == record.serial and pack.setup(index) == record.setup:
                        self._record(label, index)
                        return True
        return False

    def _record(self, label: packs.Label, index: int) -> Record:
        pack = self.pack(label)
        self._index = index
        self.title = str(index + 1) + " " + pack.name(index)
        self.tip = pack.tip(index)
        record = Record(self._game, PUZZLE, pack.setup(index))
        record.pack_id = label.id
        record.serial = pack.serial(index)
        # Play needs the heap more, and a pack takes only milliseconds to read again.
        self._pack = None
        return record
