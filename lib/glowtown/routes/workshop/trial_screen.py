"""Holds the editor's place while its puzzle is played: the heap has no room for both."""

from __future__ import annotations

from glowtown.play.course import Course
from glowtown.routes.parts import EDITOR_SCREEN
from glowtown.saves.record import PUZZLE, Record
from glowtown.shell.parts import PLAY_SCREEN
from glowtown.shell.screen import Screen
from glowtown.view import PERSON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell


class Trial(Screen):
    def __init__(
        self, shell: Shell, setup: bytes, player: int, cursor: int, earlier: list[bytes]
    ) -> None:
        super().__init__(shell)
        self._record = Record("routes", PUZZLE, setup, bytes((player,)))
        self._place = cursor, earlier
        self._is_played = False

    def tick(self, elapsed: int) -> None:
        shell = self.shell
        if self._is_played:
            shell.close()
            shell.open(EDITOR_SCREEN, *self._place)
        else:
            self._is_played = True
            course = Course()
            course.title = shell.text("routes_workshop.yours")
            course.is_kept = self._record.seats[0] == PERSON
            shell.open(PLAY_SCREEN, self._record, course)


screen = Trial
