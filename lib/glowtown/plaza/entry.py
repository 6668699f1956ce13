"""Plaza, as the shell knows it."""

from __future__ import annotations

from glowtown.entry import DEMONSTRATOR, Entry, Lesson
from glowtown.saves.record import TABLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.seating import Table
    from glowtown.shell.shell import Shell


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
        """Four players, with nine tiles laid and a figure each, so that it starts as a town."""
        from glowtown.plaza.pavement import LENGTH_MASK, MIDDLE, SPOT_ROW
        from glowtown.plaza.rules import DRAW, LAY, Table, table_setup

        game = Table(table_setup(seed, b"\0\2\3\1"))
        record = Record("plaza", TABLE, game.setup, DEMONSTRATOR * game.seats)
        for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)):
            for move in (DRAW, LAY + (MIDDLE + down * SPOT_ROW + across) * 4):
                game.apply(move)
                record.moves.append(move)
        for _ in range(game.seats):
            places = game.places(game.turn)
            if places:
                record.moves.append(max(places, key=lambda place: place & LENGTH_MASK))
                game.apply(record.moves[-1])
        return record


ENTRY = Plaza()
