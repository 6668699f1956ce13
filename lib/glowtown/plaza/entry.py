"""Plaza, as the shell knows it."""

from __future__ import annotations

from glowtown.entry import DEMONSTRATOR, Entry, Lesson
from glowtown.saves.record import PUZZLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.seating import Table
    from glowtown.shell.shell import Shell

_SHOWPIECE = """
YBOGBOY.
.......B
G.OGBO.Y
Y......G
B.B.GG.O
O.Y....B
Y.B.....
G..OYBGO"""
_ITS_FIGURES = ((0, 2), (0, 6), (1, 7), (2, 3), (2, 5), (3, 4), (3, 5))


class Plaza(Entry):
    icon = b"""
GG...GG
GGWWWGG
.......
BB..R.R
W....R.
W...R.R
BB....."""
    table_key = "plaza.table"
    table_icon = b"""
.G...B.
GGG.BBB
.G...B.
G.G.B.B
.......
YYYY.OO"""
    lessons = 5

    def table(self, shell: Shell) -> Table:
        from glowtown.plaza.seating import Seating

        return Seating(shell)

    def lesson(self, number: int) -> Lesson:
        from glowtown.plaza.lessons import lesson

        return lesson(number)

    def demonstration(self, shell: Shell, seed: int) -> Record:
        """A puzzle that just fills every grid, so the view stays still. Little of it is paved."""
        from glowtown.plaza.puzzle import encode

        rows = _SHOWPIECE.split()[:: 1 if seed & 1 else -1]
        if seed & 2:
            rows = ["".join(column) for column in zip(*rows)]
        return Record("plaza", PUZZLE, encode(rows, list(_ITS_FIGURES)), DEMONSTRATOR)


ENTRY = Plaza()
