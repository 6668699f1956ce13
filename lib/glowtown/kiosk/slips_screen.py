"""Names each slip in the staff file in turn, then gets out of the way by itself."""

from __future__ import annotations

from glowtown.icons import QUESTION, number
from glowtown.ink import BRIGHT, ORANGE
from glowtown.shell.sign import Sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from glowtown.shell.shell import Shell

_READ_MS = 9000
_SCROLL_MS = 30_000


class Slips(Sign):
    ink = ORANGE | BRIGHT

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._unread = list(shell.settings.slips)
        self._show_next()

    def press(self, key: int) -> None:
        self._show_next()

    def tick(self, elapsed: int) -> None:
        self._wait -= elapsed
        if self._wait <= 0:
            self._show_next()

    def headline(self) -> str:
        return self.title + ": " + self.status

    def _show_next(self) -> None:
        shell = self.shell
        self._wait: int = _READ_MS if shell.has_display else _SCROLL_MS
        if not self._unread:
            shell.close()
            return
        line, fault, name, accepts = self._unread.pop(0)
        self.icon = number(min(line, 99)) if line else QUESTION
        self.title = shell.text("kiosk.slip_line", line) if line else "staff.txt"
        self.status = shell.text(fault, name, accepts)
        shell.redraw()


screen = Slips
