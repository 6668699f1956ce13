"""The guided first game: three figures each, and a word of help at each new thing."""

from __future__ import annotations

from glowtown.plaza.rules import NO_TILE, Table
from glowtown.plaza.table_view import TableView

_SHORT_HAND = 1 << 2 | 1 << 4 | 1 << 5


class Lesson(Table):
    def __init__(self, setup: bytes) -> None:
        super().__init__(setup)
        self.hands = [_SHORT_HAND] * self.seats


class LessonView(TableView):
    rules = Lesson
    _told = ""

    def show_choice(self) -> None:
        super().show_choice()
        for topic in self._topics() if self.offers else ():
            if topic not in self._told:
                self._told += topic + " "
                self.stage.say(self.stage.text("plaza_tips." + topic))
                return

    def _topics(self) -> tuple[str, ...]:
        """What is worth saying now, most useful first."""
        if self.opening:
            return ("opens",)
        if self.camera.zoom == 1 and self.stage.size == 16 and "zoom" not in self._told:
            return ("zoom",)
        if self.game.drawn != NO_TILE:
            return () if self.what or self.where else ("lay", "crosses")
        if self.where or self.what != len(self.offers) - 2:
            return ()
        tray = ("tray",) if self.stage.size == 16 else ()
        if self.fitting:
            return ("figure", "choose") + tray + ("blocks",)
        return ("welcome",) + tray + ("hands", "ending")


VIEW = LessonView
