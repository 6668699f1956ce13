"""The last seconds of a deserted game. The attendant closes this at a press, or resets."""

from __future__ import annotations

from glowtown.digits import number
from glowtown.ink import BRIGHT, ORANGE
from glowtown.shell.sign import Sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell


class Countdown(Sign):
    ink = ORANGE | BRIGHT

    def __init__(self, shell: Shell, seconds: int) -> None:
        super().__init__(shell)
        self._left = seconds + 1
        self._wait = 0
        self.title = shell.text("kiosk.still_there")
        self.keys = shell.text("kiosk.any_button")
        self.tick(0)
        shell.say("")
        shell.sound("bad")

    def tick(self, elapsed: int) -> None:
        self._wait -= elapsed
        if self._wait <= 0:
            self._wait += 1000
            self._left = max(1, self._left - 1)
            self.icon = number(self._left)
            self.status = self.shell.text("kiosk.reset_in", self._left)
            self.shell.redraw()

    def headline(self) -> str:
        return self.title + " " + self.keys


screen = Countdown
