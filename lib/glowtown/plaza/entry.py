"""Plaza, as the shell knows it."""

from __future__ import annotations

from glowtown.entry import Entry, Lesson
from glowtown.saves.record import LESSON, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.seating import Table
    from glowtown.shell.shell import Shell


class Plaza(Entry):
    icon = b"""
GG.YY.B
GG.YY.B
.......
OO.WWWW
OO.WWWW
.......
YY.BB.G"""
    table_key = "plaza.table"
    table_icon = b"""
.G...B.
GGG.BBB
.G...B.
G.G.B.B
.......
YYYY.OO"""
    lessons = 1

    def table(self, shell: Shell) -> Table:
        from glowtown.plaza.seating import Seating

        return Seating(shell)

    def lesson(self, number: int) -> Lesson:
        from glowtown.plaza.seating import LESSON_SEED, demo_setup

        return Lesson(Record("plaza", LESSON, demo_setup(LESSON_SEED), b"\0\1"))


ENTRY = Plaza()
