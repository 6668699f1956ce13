"""Plaza, as the shell knows it."""

from __future__ import annotations

from glowtown.entry import DEMONSTRATOR, Entry, Lesson
from glowtown.saves.record import PUZZLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.menus.seating import Table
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
_ITS_LENGTHS = (3, 5)  # in each colour


class Plaza(Entry):
    icon = b"""
.R.....
RRR..O.
bbb.GGG
bYb..G.
bbb..G.
bYb.G.G
ggggggg"""
    has_marquee = True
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
        """A puzzle that just fills every grid. 32x32 has light to spare for a frame of figures."""
        from glowtown.plaza.pavement import COLOURS, LONGEST
        from glowtown.plaza.puzzle import Puzzle, encode

        rows = _SHOWPIECE.split()[:: 1 if seed & 1 else -1]
        if seed & 2:
            rows = ["".join(column) for column in zip(*rows)]
        is_framed = shell.size == 32
        hand = _ITS_LENGTHS + ((LONGEST,) if is_framed else ())
        setup = encode(rows, [(colour, n) for colour in range(COLOURS) for n in hand])
        record, pavement = Record("plaza", PUZZLE, setup, DEMONSTRATOR), Puzzle(setup).pavement
        for colour in range(COLOURS if is_framed else 0):
            record.moves += pavement.places(colour, 1 << LONGEST)
        return record


ENTRY = Plaza()
