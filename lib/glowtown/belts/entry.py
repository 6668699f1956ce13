"""Belts, as the shell knows it."""

from __future__ import annotations

from glowtown.entry import DEMONSTRATOR, Entry, Lesson
from glowtown.saves.record import TABLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.menus.seating import Table
    from glowtown.shell.shell import Shell


class Belts(Entry):
    icon = b"""
.Wg.gW.
.ggggg.
G.....G
.GGRGG.
.g...g.
O..O..O
.O..O.."""
    has_marquee = True
    trailer = "belts.parade.cartoon_screen"
    table_key = "belts.race"
    table_icon = b"""
.W.W.W.
.WW.W.W
.W.W.W.
.WW.W.W
.O.....
.O.....
.O....."""
    lessons = 7

    def table(self, shell: Shell) -> Table:
        from glowtown.belts.table.seating import RaceTable

        return RaceTable(shell)

    def lesson(self, number: int) -> Lesson:
        from glowtown.belts.lessons import lesson

        return lesson(number)

    def demonstration(self, shell: Shell, seed: int) -> Record:
        from glowtown.belts.parade.demonstration import SEATS, closing_stages

        return Record("belts", TABLE, closing_stages(seed), DEMONSTRATOR * SEATS)


ENTRY = Belts()
