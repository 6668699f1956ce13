"""One real game, played by the machine for the attract loop. It is neither saved nor counted."""

from __future__ import annotations

from glowtown.kiosk.marquee import lay_invitation, lay_marquee
from glowtown.picture import KEYS, STATUS
from glowtown.play.course import Course
from glowtown.play.play import Play
from glowtown.saves.record import PUZZLE, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.picture import Picture
    from glowtown.shell.shell import Shell

_LONGEST_MS = 40_000
_ADMIRE_MS = 6500  # the fireworks, and then the board
# On a small display, the sentence about the game takes turns with the marquee's picture.
_PICTURE_MS = 7000
_ROUND_MS = 11_000


class Demo(Play):
    def __init__(self, shell: Shell, record: Record, has_marquee: bool = False) -> None:
        course = Course()
        course.is_kept = False
        super().__init__(shell, record, course)
        self._left = _LONGEST_MS
        self._has_marquee = has_marquee
        self._age = 0
        keys = (record.game + ".about", "kiosk.about_" + record.game, "kiosk.invite")
        self._about = [key for key in keys if shell.has_text(key)][0]

    def tick(self, elapsed: int) -> None:
        # A puzzle has few moves, and a passer-by needs time to see what each one does.
        is_solving = self.record.kind == PUZZLE and not self.fireworks
        super().tick(elapsed // 3 if is_solving else elapsed)
        was_explaining = self._is_explaining
        self._age += elapsed
        if self._is_explaining != was_explaining:
            self.shell.redraw()
        self._left = min(self._left - elapsed, _ADMIRE_MS if self.fireworks else _LONGEST_MS)
        if self._left <= 0:
            self.shell.close()

    def illustrate(self, picture: Picture) -> bool:
        keys = self.shell.text("kiosk.any_button")
        if self.view.advertise(picture):
            lay_invitation(picture, keys)
        elif self._has_marquee:
            parts = STATUS | KEYS if self._is_explaining else KEYS
            lay_marquee(picture, self.record.game, keys, parts)
        return bool(picture.boxes)

    def caption(self) -> tuple[str, str, str]:
        text, game = self.shell.text, self.record.game
        title = text("kiosk.invite" if self._has_marquee else "shell." + game)
        return title, text(self._about), text("kiosk.any_button")

    @property
    def _is_explaining(self) -> bool:
        return self._age % _ROUND_MS >= _PICTURE_MS


screen = Demo
