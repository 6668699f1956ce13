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
    trailer = "plaza.street.trailer_screen"
    lessons = 5

    def table(self, shell: Shell) -> Table:
        from glowtown.plaza.town.seating import Seating

        return Seating(shell)

    def lesson(self, number: int) -> Lesson:
        from glowtown.plaza.coach.lessons import lesson

        return lesson(number)

    def demonstration(self, shell: Shell, seed: int) -> Record:
        """A puzzle that just fills every grid, which a stand's cards picture."""
        from glowtown.plaza.pavement import COLOURS
        from glowtown.plaza.puzzle import encode

        figures = [(colour, length) for colour in range(COLOURS) for length in _ITS_LENGTHS]
        return Record("plaza", PUZZLE, encode(_SHOWPIECE.split(), figures), DEMONSTRATOR)


ENTRY = Plaza()
