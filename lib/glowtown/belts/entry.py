"""Belts, as the shell knows it."""

from __future__ import annotations

from glowtown.entry import Entry, Lesson
from glowtown.saves.record import LESSON, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.seating import Table
    from glowtown.shell.shell import Shell


class Belts(Entry):
    icon = b"""
WWWWW..
W.WWW..
WW.WW..
WWW.W..
WWWWW.C
.......
0123450"""
    table_key = "belts.race"
    table_icon = b"""
.W.W.W.
.WW.W.W
.W.W.W.
.WW.W.W
.O.....
.O.....
.O....."""
    lessons = 1

    def table(self, shell: Shell) -> Table:
        from glowtown.belts.seating import RaceTable

        return RaceTable(shell)

    def lesson(self, number: int) -> Lesson:
        from glowtown.belts.seating import LESSON_SEED, demo_setup

        return Lesson(Record("belts", LESSON, demo_setup(LESSON_SEED), b"\0\1"))


ENTRY = Belts()
