"""What the shell knows of Lights Out: its icon, its lesson and how to deal a game."""

from __future__ import annotations

from glowtown.lights.rules import LAMPS, setup_of

from glowtown.chance import Chance
from glowtown.entry import Entry, Lesson
from glowtown.saves.record import PUZZLE, Record

_PRESSES_DEALT = 5

_ICON = b"""
b..Y..b
.......
.......
Y..W..Y
.......
.......
b..Y..b"""


class LightsEntry(Entry):
    icon = _ICON
    lessons = 1

    def lesson(self, number: int) -> Lesson:
        shown = Record(self.game, PUZZLE, setup_of([13]))
        return Lesson(Record(self.game, PUZZLE, setup_of([6])), shown, "right wait a")

    def new_setup(self, seed: int) -> bytes:
        lamps = list(range(LAMPS))
        Chance(seed).shuffle(lamps)
        return setup_of(lamps[:_PRESSES_DEALT])


ENTRY = LightsEntry()
