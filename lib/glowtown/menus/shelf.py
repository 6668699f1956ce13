"""A game's saved games and packs, as items for its menu."""

from __future__ import annotations

from glowtown.entry import entry_of
from glowtown.icons import PLAY, PUZZLES, RESUME
from glowtown.menus import opening
from glowtown.play import packs, puzzles
from glowtown.play.course import Course
from glowtown.saves.ids import FIRST_STEPS_PACK, FIRST_USERS_PACK
from glowtown.saves.record import saved_record
from glowtown.shell.menu import Item
from glowtown.shell.parts import PICKER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from glowtown.saves.record import Record
    from glowtown.shell.shell import Shell


class Shelf(Course):
    def __init__(self, shell: Shell, game: str) -> None:
        self._shell = shell
        self._game = game
        self.entry = entry_of(game)
        self.labels = puzzles.catalogue(shell, game)
        if self.labels.skipped:
            shell.say(shell.text("shell.skipped", ", ".join(self.labels.skipped)))

    def resume_items(self, other_course: Callable[[Record], Course] | None = None) -> list[Item]:
        """Each saved game, the latest first. `other_course` serves one that is from no pack."""
        shell, game = self._shell, self._game

        def item(slot: int, key: str) -> Item:
            def resume() -> None:
                record = saved_record(shell.store, game, slot)
                if record and other_course and not puzzles.series_of(shell, self.labels, record):
                    opening.play(shell, record, other_course(record))
                else:
                    opening.resume(shell, game, slot, self.labels)

            return Item(shell.text(key), RESUME, resume)

        return [
            item(slot, "shell.resume" + (str(slot) if place else ""))
            for place, slot in enumerate(opening.saved_slots(shell, game))
        ]

    def next_puzzle_items(self) -> list[Item]:
        def play() -> None:
            opening.play_next_puzzle(self._shell, self.entry, self.labels)

        return [Item(self._shell.text("shell.next_puzzle"), PLAY, play)] if self.labels else []

    def picker_items(self) -> list[Item]:
        shell = self._shell
        item = Item(shell.text("shell.puzzles"), PUZZLES, lambda: shell.open(PICKER, self))
        return [item] if self.labels else []

    def name_of(self, label: packs.Label) -> str:
        text = self._shell.text
        if label.id == FIRST_STEPS_PACK:
            return text("shell.first_steps")
        if label.id < FIRST_USERS_PACK and label.level >= 0:
            name = text("shell.level" + str(label.level))
            has_mode = label.mode in self.entry.modes
            return text(self._game + "." + label.mode, name) if has_mode else name
        return label.title or label.file

    def pack(self, label: packs.Label) -> packs.Pack:
        return packs.load(self._shell.board.root, label)

    def states(self, label: packs.Label) -> bytes:
        """UNSOLVED, HINTED or SOLVED for each puzzle of a pack."""
        return bytes(puzzles.states_in(self._shell, label))

    def play(self, label: packs.Label, index: int) -> None:
        series = puzzles.series_at(self._shell, label, index)
        opening.play(self._shell, series.record, series)
