"""The set-up of a table for Belts."""

from __future__ import annotations

from glowtown.belts.show.token_art import PAWN_HUES
from glowtown.digits import number
from glowtown.ink import ORANGE, YELLOW
from glowtown.menus.seating import Table
from glowtown.play.course import Course
from glowtown.saves.record import TABLE, Record
from glowtown.shell.menu import Item


def _setup(seats: int, first: int, seed: int, sides: int, goal: int) -> bytes:
    # Loaded on demand, so that a puzzle is not played with the race's rules in memory.
    from glowtown.belts.match import encode

    return encode(seats, first, seed, sides, goal)


def demo_setup(seed: int) -> bytes:
    return _setup(2, 0, seed, 4, 1)


class RaceTable(Table):
    game = "belts"
    first_key = "belts.first"
    hues = PAWN_HUES
    sides = 4
    goal = 1

    def seat_name(self, seat: int) -> str:
        return self.shell.text("belts.player", seat + 1)

    def setup(self, seed: int) -> bytes:
        return _setup(len(self.seats), self.first, seed, self.sides, self.goal)

    def resumed(self, record: Record) -> Course:
        """Seat the players of a saved game, so that the next one is their rematch."""
        if record.kind != TABLE:
            return Course()
        self.seats = list(record.seats)
        self.first, self.sides, self.goal = record.setup[2:5]
        return self

    def options(self) -> list[Item]:
        def change_die(by: int) -> None:
            self.sides = 6 if self.sides == 4 else 4

        def change_goal(by: int) -> None:
            self.goal = (self.goal - 1 + by) % 3 + 1

        text = self.shell.text
        length = text("belts.match", self.goal) if self.goal > 1 else text("belts.one_race")
        return [
            Item(length, number(self.goal), adjust=change_goal, hue=YELLOW),
            Item(text("belts.die", self.sides), number(self.sides), adjust=change_die, hue=ORANGE),
        ]
