"""Plaza, as the shell knows it."""

from __future__ import annotations

from glowtown.entry import DEMONSTRATOR, Entry, Lesson
from glowtown.saves.record import PUZZLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.seating import Table
    from glowtown.shell.shell import Shell

_SHOWPIECE = """
GOYYOBGY
OYGOBYBG
BGBYBOYO
GBYBGGOO
BBBGOOGG
GYYGOGBB
YGOBYGOY
OBOGYOGB"""
_ITS_LENGTHS = (3, 5, 7)  # in each colour


class Plaza(Entry):
    icon = b"""
...R...
..RRR..
.RRRRR.
RRRRRRR
.OOOOO.
.OYOCO.
GOOOCOG"""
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
        """A puzzle that just fills every grid. Its longest figures stand already, as a frame."""
        from glowtown.plaza.pavement import COLOURS, LONGEST
        from glowtown.plaza.puzzle import Puzzle, encode

        rows = _SHOWPIECE.split()[:: 1 if seed & 1 else -1]
        if seed & 2:
            rows = ["".join(column) for column in zip(*rows)]
        setup = encode(rows, [(colour, n) for colour in range(COLOURS) for n in _ITS_LENGTHS])
        record, pavement = Record("plaza", PUZZLE, setup, DEMONSTRATOR), Puzzle(setup).pavement
        for colour in range(COLOURS):
            record.moves += pavement.places(colour, 1 << LONGEST)
        return record


ENTRY = Plaza()
