"""Belts, as the shell knows it."""

from __future__ import annotations

from glowtown.chance import Chance
from glowtown.entry import DEMONSTRATOR, Entry, Lesson
from glowtown.saves.record import TABLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.play.seating import Table
    from glowtown.shell.shell import Shell

_SEATS_ON_SHOW = 3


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
    lessons = 7

    def table(self, shell: Shell) -> Table:
        from glowtown.belts.seating import RaceTable

        return RaceTable(shell)

    def lesson(self, number: int) -> Lesson:
        from glowtown.belts.lessons import lesson

        return lesson(number)

    def demonstration(self, shell: Shell, seed: int) -> Record:
        """Three pawns, after a round and a good roll, so that it opens on a long belt."""
        from glowtown.belts.match import Match, encode
        from glowtown.belts.race import RIDING

        game = Match(encode(_SEATS_ON_SHOW, 0, seed))
        while game.throw(_SEATS_ON_SHOW + 1) < 3:
            seed = Chance(seed).seed()
            game = Match(encode(_SEATS_ON_SHOW, 0, seed))
        record = Record("belts", TABLE, game.setup, DEMONSTRATOR * _SEATS_ON_SHOW)
        while not (game.race.rounds and game.race.phase == RIDING):
            record.moves.append(game.moves()[0])
            game.apply(record.moves[-1])
        return record


ENTRY = Belts()
