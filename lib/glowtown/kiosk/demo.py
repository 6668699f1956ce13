"""One real game, played by the machine for the attract loop. It is neither saved nor counted."""

from __future__ import annotations

from glowtown.play.course import Course
from glowtown.play.play import Play
from glowtown.saves.record import PUZZLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.picture import Picture
    from glowtown.shell.shell import Shell

_LONGEST_MS = 40_000
_ADMIRE_MS = 4000


class Demo(Play):
    def __init__(self, shell: Shell, record: Record) -> None:
        course = Course()
        course.is_kept = False
        super().__init__(shell, record, course)
        self._left = _LONGEST_MS
        keys = (record.game + ".about", "kiosk.about_" + record.game, "kiosk.invite")
        self._about = [key for key in keys if shell.has_text(key)][0]

    def tick(self, elapsed: int) -> None:
        # A puzzle has few moves, and a passer-by needs time to see what each one does.
        is_solving = self.record.kind == PUZZLE and not self.fireworks
        super().tick(elapsed // 3 if is_solving else elapsed)
        self._left = min(self._left - elapsed, _ADMIRE_MS if self.fireworks else _LONGEST_MS)
        if self._left <= 0:
            self.shell.close()

    def illustrate(self, picture: Picture) -> bool:
        return False  # the display invites, while the grid shows the game

    def caption(self) -> tuple[str, str, str]:
        text, game = self.shell.text, self.record.game
        return text("shell." + game), text(self._about), text("kiosk.any_button")


screen = Demo
