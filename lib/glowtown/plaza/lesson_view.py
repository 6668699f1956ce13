"""The lesson on tiles: the end of a table game, with one tile left to make room for a figure."""

from __future__ import annotations

from glowtown.plaza.rules import Table
from glowtown.plaza.table_view import TableView

_LENGTH = 5
_RIVALS_LENGTH = 7  # too long for two tiles, so the rival can only pass


class Lesson(Table):
    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        self.hands = [1 << _LENGTH, 1 << _RIVALS_LENGTH]
        self.tiles_left = 1

    def winners(self) -> tuple[int, ...]:
        return () if self.hands[0] else (0,)


class LessonView(TableView):
    rules = Lesson
    extras = ()

    def warn_of_the_end(self) -> None:
        """The figure comes next, so the turn opens in the town."""
        if self.game.places(0):
            self.enter_town()
        else:
            self.stage.say(self.stage.text("plaza_lessons.no_room"))

    def result(self) -> tuple[str, str]:
        return "", self.stage.text("plaza_lessons." + ("done" if self.game.winners() else "missed"))


VIEW = LessonView
