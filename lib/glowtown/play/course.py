"""Where the games on a Play screen come from: a pack, lessons, a table, the endless generator."""

from __future__ import annotations

from glowtown.saves.ids import FIRST_STEPS_PACK, LAST_PACK, LESSONS_DONE
from glowtown.saves.progress import FLAWLESS, HINTED, SOLVED
from glowtown.saves.record import game_key
from glowtown.shell import modules
from glowtown.shell.parts import PACK_PUZZLES, SEQUELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.saves.record import Record
    from glowtown.shell.shell import Shell


class Course:
    """By itself, a single game that leads nowhere."""

    title = ""
    tip = 0
    idea = ""  # the words key of what this game teaches
    # False for demonstrations, which must not replace a saved game or be counted.
    is_kept = True

    def won(self, record: Record) -> None:
        """The game of `record` has ended; if it is a lesson, in a win for the player."""

    def following(self) -> Record | None:
        """The next game, with `title` and `tip` set for it; None closes the screen."""
        return None

    def work(self) -> None:
        """Do one slice of background work. Called on frames with time to spare."""


class Series(Course):
    """A pack's puzzles, a game's lessons, or a table's rematches.

    It holds only its place. The code that finds the next game is borrowed after each win, since
    holding it and the menus that it needs would cost a game 10 KB.
    """

    pack_file = ""
    index = 0
    is_first_solve = False
    # What a lesson shows before it asks: a record, and the keys to press in it.
    shown: Record | None = None
    keys = ""

    def __init__(self, shell: Shell, record: Record) -> None:
        self.shell = shell
        self.record = record
        self.is_won = False

    def won(self, record: Record) -> None:
        self.is_won = True
        if record.lesson:
            key = game_key(record.game, LESSONS_DONE)
            done = self.shell.store.get(key) or b""
            if record.lesson not in list(done):
                self.shell.store.put(key, done + bytes((record.lesson,)))
        elif self.pack_file:
            progress = self.shell.progress
            self.is_first_solve = not progress.state(record.pack_id, record.serial)
            state = HINTED if record.hinted else FLAWLESS if record.is_clean else SOLVED
            progress.mark(record.pack_id, record.serial, state)
            store, level = self.shell.store, game_key(record.game, LAST_PACK)
            # Showing a friend the first steps must not cost an Expert their level.
            if record.pack_id != FIRST_STEPS_PACK or not store.get(level):
                store.put(level, record.pack_id.to_bytes(2, "little"))

    def following(self) -> Record | None:
        try:
            with modules.Borrowed(PACK_PUZZLES if self.pack_file else SEQUELS) as sequels:
                has_next = sequels.advance(self)
        except MemoryError:  # no room for the next beside this game; the menu has plenty
            return None
        self.is_won = False
        return self.record if has_next else None
