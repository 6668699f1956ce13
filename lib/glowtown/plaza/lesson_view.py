"""The lesson on tiles: alone at the table, with one figure, and one tile to make room for it."""

from __future__ import annotations

from glowtown.plaza.rules import Table
from glowtown.plaza.table_view import TableView

_LENGTH = 5


class Lesson(Table):
    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        self.hands[0] = 1 << _LENGTH
        self.tiles_left = self.last_turns = 1

    def apply(self, move: int) -> None:
        super().apply(move)
        self.turn = 0

    def winners(self) -> tuple[int, ...]:
        return () if self.hands[0] else (0,)


class LessonView(TableView):
    rules = Lesson
    extras = ()

    def hands(self) -> dict[int, int]:
        return {self.game.colours[0]: self.game.hands[0]}

    def warn_of_the_end(self) -> None:
        """The figure comes next, so the turn opens in the town."""
        if self.game.places(0):
            self.enter_town()
        else:
            self.stage.say(self.stage.text("plaza_lessons.no_room"))

    def result(self) -> tuple[str, str]:
        return "", self.stage.text("plaza_lessons." + ("done" if self.game.winners() else "missed"))


VIEW = LessonView
