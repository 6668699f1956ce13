"""The guided first game: a real race against the easy bot, with a word at each new thing."""

from __future__ import annotations

from glowtown.belts.race import LAYING, RIDING, ROLLING
from glowtown.belts.table_view import TableView
from glowtown.belts.travel import GOAL
from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.belts.match import Match
    from glowtown.view import Stage


class LessonView(TableView):
    def __init__(self, stage: Stage, game: Match, seats: bytes, tip: int) -> None:
        self._taught: list[str] = []
        self._advice = ""
        super().__init__(stage, game, seats, tip)

    def settled(self) -> None:
        super().settled()
        self._advice = ""
        if self.game.over or self.seats[self.game.turn] != PERSON:
            return
        for topic in self._topics():
            if topic not in self._taught:
                self._taught.append(topic)
                self._advice = self.stage.text("belts_lesson." + topic)
                if not self.stage.has_display:
                    self.stage.say(self._advice)
                return

    def caption(self) -> tuple[str, str, str]:
        title, status, keys = super().caption()
        if self._advice and not (self.busy or self.choice or self.shows_hand):
            if self.rides:  # the advice takes the place of the roll
                title = self.stage.text("belts.rolled", self.game.race.roll)
            status = self._advice
        return title, status, keys

    def _topics(self) -> list[str]:
        """What the position could teach, most pressing first."""
        race = self.game.race
        if race.phase == ROLLING:
            return ["goal", "colours", "hand"] + ["inspect"] * any(race.tokens)
        if race.phase == LAYING:
            return ["lay", "rotate"]
        if race.phase != RIDING:
            return ["trade"]
        if self.leg:
            return ["fork"]
        choice = len(self.ways()) > 1
        wall = any(len(ride) > 2 for ride in self.ahead())
        topics = ["exact"] * any(GOAL in ride[:-1] for ride in self.ahead())
        return topics + ["steer"] * choice + ["wall"] * wall + ["ride"] * (not choice and not wall)


VIEW = LessonView
